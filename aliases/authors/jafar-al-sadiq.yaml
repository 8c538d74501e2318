id: jafar-al-sadiq
name:
  ar: جعفر الصادق
  en: Ja'far al-Sadiq
died: 148
prominence: 5
aliases:
  known-as:
    - الإمام الصادق
  full:
    - جعفر بن محمد بن علي بن الحسين
  kunya:
    - أبو عبد الله
  laqab:
    - الصادق
  nisba:
    - الهاشمي
review:
  status: model-labelled
