id: ahmad-al-sharif-al-sanusi
name:
  ar: أحمد الشريف السنوسي
  en: Ahmad al-Sharif al-Sanusi
  translit: Aḥmad al-Sharīf al-Sanūsī
died: 1351
prominence: 2
fields:
  - sufi
  - statesman
regions:
  - maghrib
aliases:
  full:
    - أحمد الشريف بن محمد بن محمد
  nisba:
    - الخطابي
ids:
  tdv: senusi-ahmed-serif
sources:
  - work: kahhala
    at: 1/243
    for:
      - name
      - died
  - work: tdv
    at: senusi-ahmed-serif
    for:
      - name
  - work: fihrist
    at: person_60890087
    for:
      - name
review:
  status: model-labelled
