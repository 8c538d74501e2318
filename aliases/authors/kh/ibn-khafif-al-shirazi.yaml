id: ibn-khafif-al-shirazi
name:
  ar: ابن خفيف الشيرازي
  en: Ibn Khafif al-Shirazi
  translit: Ibn Khafīf al-Shīrāzī
died: 371
prominence: 3
fields:
  - sufi
regions:
  - iran
aliases:
  known-as:
    - ابن خفيف
  full:
    - محمد بن خفيف
  kunya:
    - أبو عبد الله
  nisba:
    - الضبي
ids:
  tdv: ibn-hafif
sources:
  - work: kahhala
    at: 9/266
    for:
      - name
      - died
  - work: kahhala
    at: 9/282
    for:
      - name
      - died
  - work: hadiyya
    at: 2/49
    for:
      - name
      - died
  - work: tdv
    at: ibn-hafif
    for:
      - name
      - died
review:
  status: model-labelled
