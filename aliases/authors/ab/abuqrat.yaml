id: abuqrat
name:
  ar: أبقراط
  en: Abuqrat
  translit: Abuqrāṭ
died: about 1020 BH
prominence: 4
fields:
  - physician
regions:
  - europe
aliases:
  known-as:
    - بقراط
  exonym:
    - Hippocrates
ids:
  viaf: "287984736"
  tdv: hipokrat
sources:
  - work: tdv
    at: hipokrat
    for:
      - name
  - work: ibn-al-nadim
    at: "346"
    for:
      - name
review:
  status: model-labelled
