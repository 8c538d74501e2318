id: ibn-al-ghars
name:
  ar: ابن الغرس
  en: Ibn al-Ghars
born: 833
died: 894
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد بن محمد بن خليل بن علي
  kunya:
    - أبو اليسر
  laqab:
    - بدر الدين
  nisba:
    - القاهري
ids:
  tdv: ibnul-gars
sources:
  - work: kahhala
    at: 11/277
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnul-gars
    for:
      - name
      - died
review:
  status: model-labelled
