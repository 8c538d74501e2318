id: ibn-babah-al-qashi
name:
  ar: ابن بابه القاشي
  en: Ibn Babah al-Qashi
died: 510
prominence: 1
fields:
  - litterateur
  - historian
regions:
  - iran
aliases:
  full:
    - أحمد بن علي بن بابه
  kunya:
    - أبو العباس
sources:
  - work: kahhala
    at: 1/319
    for:
      - name
      - died
  - work: hadiyya
    at: 1/82
    for:
      - name
      - died
review:
  status: model-labelled
