id: salih-al-dasuqi
name:
  ar: صالح الدسوقي
  en: Salih al-Dasuqi
  translit: Ṣāliḥ al-Dasūqī
born: 1200
died: 1246
prominence: 1
school: shafii
regions:
  - syria
aliases:
  full:
    - صالح بن محمد بن محمد
  nisba:
    - الدمشقي
    - الحسيني
sources:
  - work: kahhala
    at: 5/12
    for:
      - name
      - born
      - died
review:
  status: model-labelled
