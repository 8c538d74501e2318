id: amir-al-shammakhi
name:
  ar: عامر الشماخي
  en: Amir al-Shammakhi
died: 792
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - maghrib
aliases:
  full:
    - عامر بن علي
  kunya:
    - أبو ساكن
ids:
  openiti: 0792AbuSakinCamirShammakhi
review:
  status: model-labelled
