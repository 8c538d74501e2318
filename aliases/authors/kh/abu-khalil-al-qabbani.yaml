id: abu-khalil-al-qabbani
name:
  ar: أبو خليل القباني
  en: Abu Khalil al-Qabbani
  translit: Abū Khalīl al-Qabbānī
died: 1320 or 1321
prominence: 2
fields:
  - litterateur
  - musician
regions:
  - syria
  - egypt
aliases:
  full:
    - أحمد بن محمد
ids:
  openiti: 1320AbuKhalilQabbani
sources:
  - work: kahhala
    at: 2/94
    for:
      - name
    says:
      died: 1321
  - work: openiti
    at: 1320AbuKhalilQabbani
    for:
      - name
    says:
      died: 1320
review:
  status: model-labelled
