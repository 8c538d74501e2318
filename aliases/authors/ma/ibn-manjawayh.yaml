id: ibn-manjawayh
name:
  ar: ابن منجويه
  en: Ibn Manjawayh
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
