id: abu-al-raja-al-jarkani
name:
  ar: أبو الرجاء الجركاني
  en: Abu al-Raja al-Jarkani
died: 514
prominence: 1
aliases:
  full:
    - محمد بن أحمد بن محمد بن عبد الله
  kunya:
    - أبو رجاء
  nisba:
    - الجركاني
ids:
  shamela: 1287
  openiti: 0514IbnAhmadIsbahaniJarkani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
