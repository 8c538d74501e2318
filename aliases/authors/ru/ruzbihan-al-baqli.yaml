id: ruzbihan-al-baqli
name:
  ar: روزبهان البقلي
  en: Ruzbihan al-Baqli
  translit: Rūzbihān al-Baqlī
born: 522
died: 606
prominence: 3
fields:
  - sufi
regions:
  - iran
aliases:
  full:
    - روزبهان بن أبي نصر
  nisba:
    - الشيرازي
ids:
  openiti: 0606RuzbihanBaqli
  viaf: "79080896"
  tdv: bakli
sources:
  - work: kahhala
    at: 4/175
    for:
      - name
      - aliases
      - died
  - work: hadiyya
    at: 1/371
    for:
      - name
      - died
  - work: tdv
    at: bakli
    for:
      - died
review:
  status: model-labelled
