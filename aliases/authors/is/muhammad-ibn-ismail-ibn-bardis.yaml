id: muhammad-ibn-ismail-ibn-bardis
name:
  ar: محمد بن إسماعيل ابن بردس
  en: Muhammad ibn Isma'il Ibn Bardis
born: 745
died: 830
prominence: 1
school: hanbali
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - محمد بن إسماعيل بن محمد بن بردس بن نصر
  nisba:
    - البعلي
sources:
  - work: kahhala
    at: 9/60
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
