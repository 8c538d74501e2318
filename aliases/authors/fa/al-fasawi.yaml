id: al-fasawi
name:
  ar: يعقوب بن سفيان الفسوي
  en: Ya'qub ibn Sufyan al-Fasawi
died: 277
prominence: 2
aliases:
  known-as:
    - الفسوي
  full:
    - يعقوب بن سفيان بن جوان
  kunya:
    - أبو يوسف
  nisba:
    - الفسوي
    - البسوي
    - الفارسي
ids:
  shamela: 703
  openiti: 0277IbnSufyanFasawi
  wikidata: Q2753167
  tdv: fesevi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
