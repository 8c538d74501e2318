id: abu-ubayda-ibn-al-jarrah
name:
  ar: أبو عبيدة بن الجراح
  en: Abu Ubayda ibn al-Jarrah
  translit: Abū ʻUbaydah ibn al-Jarrāḥ
died: 18
prominence: 4
regions:
  - hijaz
  - syria
aliases:
  full:
    - عامر بن عبد الله بن الجراح
  nisba:
    - الفهري
ids:
  tdv: ebu-ubeyde-b-cerrah
sources:
  - work: taqrib
    at: "3098"
    for:
      - name
  - work: tdv
    at: ebu-ubeyde-b-cerrah
    for:
      - name
      - died
review:
  status: model-labelled
