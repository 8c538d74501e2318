id: abd-al-salam-al-asmar
name:
  ar: عبد السلام الأسمر
  en: Abd al-Salam al-Asmar
  translit: ʻAbd al-Salām al-Asmar
died: 981
prominence: 2
fields:
  - sufi
regions:
  - maghrib
aliases:
  full:
    - عبد السلام بن سليم
  nisba:
    - الفيتوري
ids:
  tdv: abdusselam-el-esmer
sources:
  - work: kahhala
    at: 5/223
    for:
      - name
      - died
  - work: tdv
    at: abdusselam-el-esmer
    for:
      - name
      - died
review:
  status: model-labelled
