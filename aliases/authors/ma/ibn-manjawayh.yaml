id: ibn-manjawayh
name:
  ar: ابن منجويه
  en: Ibn Manjawayh
born: 347
died: 428
prominence: 2
regions:
  - iran
aliases:
  full:
    - أحمد بن علي بن محمد بن إبراهيم
  kunya:
    - أبو بكر
  nisba:
    - الأصبهاني
    - اليزدي
ids:
  shamela: 1662
  openiti: 0428IbnManjuwayhIsbahani
  tdv: ibn-mencuye
sources:
  - work: kahhala
    at: 2/18
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/74
    for:
      - died
  - work: tdv
    at: ibn-mencuye
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
