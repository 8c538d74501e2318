id: hasan-al-mudawwar
name:
  ar: حسن المدور
  en: Hasan al-Mudawwar
born: 1279
died: 1332
prominence: 1
regions:
  - syria
aliases:
  full:
    - حسن بن رمضان
sources:
  - work: kahhala
    at: 3/226
    for:
      - name
      - born
      - died
review:
  status: model-labelled
