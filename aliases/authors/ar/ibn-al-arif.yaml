id: ibn-al-arif
name:
  ar: ابن العريف
  en: Ibn al-Arif
  translit: Ibn al-ʻArīf
born: 481
died: 536
prominence: 3
fields:
  - sufi
regions:
  - andalus
aliases:
  full:
    - أحمد بن محمد بن موسى
  kunya:
    - أبو العباس
  nisba:
    - الصنهاجي
ids:
  openiti: 0536IbnCarif
sources:
  - work: kahhala
    at: 2/164
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/83
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0536IbnCarif
    for:
      - name
      - died
review:
  status: model-labelled
