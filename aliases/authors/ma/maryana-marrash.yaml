id: maryana-marrash
name:
  ar: مريانا مراش
  en: Maryana Marrash
  translit: Maryānā Marrāsh
born: 1264
died: 1337
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - مريانا بنت فتح الله بن نصر الله
sources:
  - work: kahhala
    at: 12/221
    for:
      - name
      - born
      - died
review:
  status: model-labelled
