id: abu-al-muzaffar-al-isfarayini
name:
  ar: أبو المظفر الإسفراييني
  en: Abu al-Muzaffar al-Isfarayini
died: 471
prominence: 2
school: shafii
aliases:
  full:
    - طاهر بن محمد
  kunya:
    - أبو المظفر
  nisba:
    - الإسفراييني
    - الشافعي
ids:
  shamela: 1705
  openiti: 0471IbnMuhammadIsfaraini
  wikidata: Q23904868
sources:
  - work: kahhala
    at: 5/38
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/430
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
