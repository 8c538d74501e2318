id: abu-uthman-al-bahiri
name:
  ar: أبو عثمان البحيري
  en: Abu Uthman al-Bahiri
died: 451
prominence: 1
regions:
  - khurasan
aliases:
  full:
    - سعيد بن محمد بن أحمد بن محمد بن جعفر
  kunya:
    - أبو عثمان
  nisba:
    - البحيري
    - النيسابوري
ids:
  shamela: 2247
  openiti: 0451AbuCuthmanBuhayri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
