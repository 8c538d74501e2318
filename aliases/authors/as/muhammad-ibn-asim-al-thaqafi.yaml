id: muhammad-ibn-asim-al-thaqafi
name:
  ar: محمد بن عاصم الثقفي
  en: Muhammad ibn Asim al-Thaqafi
died: 262
prominence: 1
aliases:
  full:
    - محمد بن عاصم بن عبد الله
  kunya:
    - أبو جعفر
  nisba:
    - الثقفي
    - الأصبهاني
ids:
  shamela: 376
  openiti: 0262IbnCasimIsbahani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
