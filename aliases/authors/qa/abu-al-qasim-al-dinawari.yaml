id: abu-al-qasim-al-dinawari
name:
  ar: أبو القاسم الدينوري
  en: Abu al-Qasim al-Dinawari
died: about 390
prominence: 1
fields:
  - litterateur
aliases:
  full:
    - عبد الله بن عبد الرحمن
  kunya:
    - أبو القاسم
  nisba:
    - الدينوري
sources:
  - work: kahhala
    at: 6/69
    for:
      - name
    says:
      died: 390
review:
  status: model-labelled
