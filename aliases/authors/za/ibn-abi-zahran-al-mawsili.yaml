id: ibn-abi-zahran-al-mawsili
name:
  ar: ابن أبي زهران الموصلي
  en: Ibn Abi Zahran al-Mawsili
born: 621
died: 682
prominence: 1
school: shafii
fields:
  - reciter
regions:
  - syria
aliases:
  full:
    - علي بن يعقوب بن شجاع بن علي بن إبراهيم
  kunya:
    - أبو الحسن
  laqab:
    - عماد الدين
  nisba:
    - الموصلي
sources:
  - work: kahhala
    at: 7/262
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/713
    for:
      - name
      - died
      - school
review:
  status: model-labelled
