id: abu-al-fath-uthman-al-dimashqi
name:
  ar: أبو الفتح عثمان الدمشقي
  en: Abu al-Fath Uthman al-Dimashqi
died: 1214
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - عثمان بن عبد الله
  kunya:
    - أبو الفتح
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 6/259
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/660
    for:
      - name
      - died
      - school
review:
  status: model-labelled
