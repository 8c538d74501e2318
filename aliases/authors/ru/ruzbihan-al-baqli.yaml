id: ruzbihan-al-baqli
name:
  ar: روزبهان البقلي
  en: Ruzbihan al-Baqli
  translit: Rūzbihān al-Baqlī
born: 522
died: 606
prominence: 3
regions:
  - iran
aliases:
  nisba:
    - الشيرازي
ids:
  openiti: 0606RuzbihanBaqli
  tdv: bakli
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
