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
  - work: kahhala
    at: 10/115
    for:
      - name
      - died
  - work: taqrib
    at: "5986"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
