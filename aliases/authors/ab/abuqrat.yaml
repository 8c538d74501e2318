id: abuqrat
name:
  ar: أبقراط
  en: Abuqrat
  translit: Abuqrāṭ
died: about 1020 BH
prominence: 4
regions:
  - europe
aliases:
  known-as:
    - بقراط
  exonym:
    - Hippocrates
ids:
  viaf: "287984736"
review:
  status: model-labelled
