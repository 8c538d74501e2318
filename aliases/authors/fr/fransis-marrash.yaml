id: fransis-marrash
name:
  ar: فرنسيس مراش
  en: Fransis Marrash
  translit: Fransīs Marrāsh
born: 1252
died: 1290
prominence: 2
tradition: christian
fields:
  - litterateur
  - poet
regions:
  - syria
aliases:
  full:
    - فرنسيس بن فتح الله بن نصر الله
ids:
  openiti: 1290FransisMarrash
sources:
  - work: kahhala
    at: 8/62
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1290FransisMarrash
    for:
      - name
      - died
review:
  status: model-labelled
