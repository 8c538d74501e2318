id: ibn-faris-al-isbahani
name:
  ar: ابن فارس الأصبهاني
  en: Ibn Faris al-Isbahani
died: 346
prominence: 1
aliases:
  full:
    - عبد الله بن جعفر بن أحمد بن فارس
  kunya:
    - أبو محمد
  nisba:
    - الأصبهاني
ids:
  shamela: 2600
  openiti: 0346IbnFarisIsbahani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
