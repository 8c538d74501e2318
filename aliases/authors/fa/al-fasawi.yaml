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
  - work: kahhala
    at: 13/249
    for:
      - name
      - died
  - work: hadiyya
    at: 2/537
    for:
      - name
      - died
  - work: zirikli
    at: الفسوي
    for:
      - name
      - died
  - work: taqrib
    at: "7817"
    for:
      - name
      - died
  - work: tdv
    at: fesevi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
