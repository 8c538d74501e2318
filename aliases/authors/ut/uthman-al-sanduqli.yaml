id: uthman-al-sanduqli
name:
  ar: عثمان الصندوقلي
  en: Uthman al-Sanduqli
died: 1301
prominence: 1
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - عثمان بن عبد المنان
  nisba:
    - النقشبندي
    - الصندوقلي
sources:
  - work: kahhala
    at: 6/261
    for:
      - name
      - died
  - work: hadiyya
    at: 1/662
    for:
      - name
      - died
review:
  status: model-labelled
