id: abu-jafar-al-tirmidhi
name:
  ar: أبو جعفر الترمذي
  en: Abu Ja'far al-Tirmidhi
born: 201
died: 295
prominence: 1
school: shafii
aliases:
  full:
    - محمد بن أحمد بن نصر
  kunya:
    - أبو جعفر
  nisba:
    - الترمذي
ids:
  shamela: 1354
  openiti: 0295AbuJacfarTirmidhi
sources:
  - work: kahhala
    at: 9/25
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
