id: al-tughrai
name:
  ar: الطغرائي
  en: al-Tughra'i
died: about 514
prominence: 3
aliases:
  full:
    - الحسين بن علي بن محمد
  kunya:
    - أبو إسماعيل
  laqab:
    - مؤيد الدين
  nisba:
    - الطغرائي
    - الأصبهاني
review:
  status: model-labelled
