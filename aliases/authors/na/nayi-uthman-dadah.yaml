id: nayi-uthman-dadah
name:
  ar: نايي عثمان دده
  en: Nayi Uthman Dadah
  translit: Nāyī ʻUthmān Dadah
died: 1142
prominence: 2
fields:
  - musician
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Nâyî Osman Dede
ids:
  tdv: osman-dede-nayi
sources:
  - work: tdv
    at: osman-dede-nayi
    for:
      - name
      - died
review:
  status: model-labelled
