id: muhammad-husayn-yaqub
name:
  ar: محمد حسين يعقوب
  en: Muhammad Husayn Ya'qub
prominence: 2
regions:
  - egypt
ids:
  shamela: 2582
review:
  status: model-labelled
