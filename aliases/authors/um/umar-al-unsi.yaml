id: umar-al-unsi
name:
  ar: عمر الأنسي
  en: Umar al-Unsi
born: 1237
died: 1293
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - عمر بن محمد ديب
  nisba:
    - الأنسي
    - البيروتي
sources:
  - work: kahhala
    at: 7/310
    for:
      - name
      - born
      - died
review:
  status: model-labelled
