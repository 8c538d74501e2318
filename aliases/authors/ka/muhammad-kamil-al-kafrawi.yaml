id: muhammad-kamil-al-kafrawi
name:
  ar: محمد كامل الكفراوي
  en: Muhammad Kamil al-Kafrawi
born: 1272
died: 1350
prominence: 1
fields:
  - physician
regions:
  - egypt
aliases:
  nisba:
    - الكفراوي
sources:
  - work: kahhala
    at: 11/160
    for:
      - name
      - born
      - died
review:
  status: model-labelled
