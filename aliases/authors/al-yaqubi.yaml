id: al-yaqubi
name:
  ar: اليعقوبي
  en: al-Ya'qubi
died: after 292
prominence: 3
aliases:
  known-as:
    - ابن واضح
  full:
    - أحمد بن إسحاق بن جعفر بن وهب بن واضح
    - أحمد بن أبي يعقوب
  kunya:
    - أبو العباس
  nisba:
    - اليعقوبي
ids:
  shamela: 736
review:
  status: model-labelled
