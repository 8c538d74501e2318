id: abu-al-khayr-al-baghban
name:
  ar: أبو الخير الباغبان
  en: Abu al-Khayr al-Baghban
died: 559
prominence: 1
aliases:
  full:
    - محمد بن أحمد بن محمد بن عمر
  kunya:
    - أبو الخير
  nisba:
    - الأصبهاني
ids:
  shamela: 1294
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
