id: yaqub-sannu
name:
  ar: يعقوب صنوع
  en: Ya'qub Sannu
  translit: Yaʻqūb Ṣannūʻ
born: 1255
died: 1330
prominence: 2
fields:
  - litterateur
regions:
  - egypt
aliases:
  known-as:
    - أبو نظارة
  full:
    - يعقوب بن رافائيل
ids:
  openiti: 1330YacqubSanuc
sources:
  - work: kahhala
    at: 13/248
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1330YacqubSanuc
    for:
      - name
      - died
review:
  status: model-labelled
