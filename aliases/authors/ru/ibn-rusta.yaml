id: ibn-rusta
name:
  ar: ابن رسته
  en: Ibn Rusta
died: about 300
prominence: 2
regions:
  - iran
aliases:
  full:
    - أحمد بن عمر
ids:
  openiti: 0300IbnRusta
  tdv: ibn-ruste
sources:
  - work: kahhala
    at: 2/31
    for:
      - name
  - work: tdv
    at: ibn-ruste
    for:
      - name
review:
  status: model-labelled
