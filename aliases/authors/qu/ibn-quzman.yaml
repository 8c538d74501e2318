id: ibn-quzman
name:
  ar: ابن قزمان
  en: Ibn Quzman
died: 555
prominence: 2
regions:
  - andalus
aliases:
  kunya:
    - أبو بكر
ids:
  tdv: ibn-kuzman
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
