id: misbah-ramadan
name:
  ar: مصباح رمضان
  en: Misbah Ramadan
born: 1267
died: 1351
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  nisba:
    - البيروتي
sources:
  - work: kahhala
    at: 12/22
    for:
      - name
      - born
      - died
review:
  status: model-labelled
