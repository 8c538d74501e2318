id: muhammad-uthman-al-mirghani
name:
  ar: محمد عثمان الميرغني
  en: Muhammad Uthman al-Mirghani
died: 1268
prominence: 2
regions:
  - hijaz
  - sub-saharan-africa
ids:
  tdv: mirgani-muhammed-osman
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
