id: burhan-al-din-al-bauni
name:
  ar: برهان الدين الباعوني
  en: Burhan al-Din al-Ba'uni
  translit: Burhān al-Dīn al-Bāʻūnī
died: 870
prominence: 2
school: shafii
fields:
  - poet
  - litterateur
regions:
  - syria
aliases:
  full:
    - إبراهيم بن أحمد بن ناصر
  nisba:
    - الدمشقي
ids:
  tdv: bauni
sources:
  - work: kahhala
    at: 1/10
    for:
      - name
      - died
  - work: hadiyya
    at: 1/20
    for:
      - name
      - died
  - work: tdv
    at: bauni
    for:
      - name
      - died
review:
  status: model-labelled
