id: abu-mashar-al-balkhi
name:
  ar: أبو معشر البلخي
  en: Abu Ma'shar al-Balkhi
died: 272
prominence: 3
aliases:
  known-as:
    - أبو معشر الفلكي
  full:
    - جعفر بن محمد بن عمر
  kunya:
    - أبو معشر
  nisba:
    - البلخي
  exonym:
    - Albumasar
review:
  status: model-labelled
