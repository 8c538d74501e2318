id: al-hasan-ibn-ahmad-al-rubai
name:
  ar: الحسن بن أحمد الرباعي
  en: al-Hasan ibn Ahmad al-Ruba'i
born: 1200
died: 1276
prominence: 1
regions:
  - yemen
aliases:
  full:
    - الحسن بن أحمد بن يوسف بن محمد
  nisba:
    - الصنعاني
ids:
  shamela: 1116
  openiti: 1276IbnAhmadRibaciSancani
sources:
  - work: kahhala
    at: 3/204
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
