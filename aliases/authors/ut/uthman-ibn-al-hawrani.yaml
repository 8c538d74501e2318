id: uthman-ibn-al-hawrani
name:
  ar: عثمان ابن الحوراني
  en: Uthman Ibn al-Hawrani
died: 1000
prominence: 1
fields:
  - preacher
regions:
  - syria
aliases:
  full:
    - عثمان بن أحمد
  nisba:
    - الشاغوري
sources:
  - work: kahhala
    at: 6/250
    for:
      - name
      - died
  - work: hadiyya
    at: 1/656
    for:
      - name
      - died
review:
  status: model-labelled
