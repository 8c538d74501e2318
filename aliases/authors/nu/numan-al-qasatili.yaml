id: numan-al-qasatili
name:
  ar: نعمان القساطلي
  en: Nu'man al-Qasatili
  translit: Nuʻmān al-Qasāṭilī
died: 1338
prominence: 1
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - نعمان بن عبده بن يوسف
sources:
  - work: kahhala
    at: 13/106
    for:
      - name
      - died
review:
  status: model-labelled
