id: uthman-sidqi-al-jurumi
name:
  ar: عثمان صدقي الجورومي
  en: Uthman Sidqi al-Jurumi
died: 1296
prominence: 1
school: hanafi
fields:
  - grammarian
regions:
  - anatolia
aliases:
  full:
    - عثمان صدقي بن عمر
  nisba:
    - النقشبندي
sources:
  - work: kahhala
    at: 6/256
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/661
    for:
      - name
      - died
      - school
review:
  status: model-labelled
