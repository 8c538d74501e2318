id: ibn-quzman
name:
  ar: ابن قزمان
  en: Ibn Quzman
died: 555
prominence: 2
regions:
  - andalus
aliases:
  full:
    - محمد بن عيسى بن عبد الملك
  kunya:
    - أبو بكر
ids:
  tdv: ibn-kuzman
sources:
  - work: kahhala
    at: 11/106
    for:
      - name
      - aliases
      - died
  - work: tdv
    at: ibn-kuzman
    for:
      - name
      - died
review:
  status: model-labelled
