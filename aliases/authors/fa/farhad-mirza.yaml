id: farhad-mirza
name:
  ar: فرهاد ميرزا
  en: Farhad Mirza
died: 1305
prominence: 2
fields:
  - statesman
regions:
  - iran
aliases:
  nisba:
    - القاجاري
sources:
  - work: kahhala
    at: 8/63
    for:
      - name
      - died
  - work: hadiyya
    at: 1/817
    for:
      - name
      - died
review:
  status: model-labelled
