id: muhammad-uthman-al-mirghani
name:
  ar: محمد عثمان الميرغني
  en: Muhammad Uthman al-Mirghani
born: 1208
died: 1268
prominence: 2
regions:
  - hijaz
  - sub-saharan-africa
ids:
  tdv: mirgani-muhammed-osman
sources:
  - work: kahhala
    at: 10/286
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/373
    for:
      - name
      - born
      - died
  - work: tdv
    at: mirgani-muhammed-osman
    for:
      - name
      - died
review:
  status: model-labelled
