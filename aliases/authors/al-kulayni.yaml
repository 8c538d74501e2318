id: al-kulayni
name:
  ar: الكليني
  en: al-Kulayni
died: 328 or 329
prominence: 4
aliases:
  full:
    - محمد بن يعقوب بن إسحاق
  kunya:
    - أبو جعفر
  nisba:
    - الكليني
    - الرازي
  epithet:
    - ثقة الإسلام
review:
  status: model-labelled
