id: muhammad-misbah-muharram
name:
  ar: محمد مصباح محرم
  en: Muhammad Misbah Muharram
born: 1270
died: 1350
prominence: 1
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمد مصباح بن محمد
  nisba:
    - الحمصي
    - البيروتي
sources:
  - work: kahhala
    at: 12/23
    for:
      - name
      - born
      - died
review:
  status: model-labelled
