id: abu-ishaq-al-huwayni
name:
  ar: أبو إسحاق الحويني
  en: Abu Ishaq al-Huwayni
died: 1446
prominence: 3
aliases:
  known-as:
    - الحويني
    - أبو إسحق الحويني
  full:
    - حجازي بن محمد بن يوسف شريف
  kunya:
    - أبو إسحاق
  nisba:
    - الحويني
ids:
  shamela: 162
review:
  status: model-labelled
