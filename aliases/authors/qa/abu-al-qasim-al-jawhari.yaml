id: abu-al-qasim-al-jawhari
name:
  ar: أبو القاسم الجوهري
  en: Abu al-Qasim al-Jawhari
died: 381
prominence: 1
school: maliki
regions:
  - egypt
aliases:
  full:
    - عبد الرحمن بن عبد الله بن محمد
  kunya:
    - أبو القاسم
  nisba:
    - الجوهري
    - الغافقي
ids:
  shamela: 1302
  openiti: 0381AbuQasimJawhari
sources:
  - work: kahhala
    at: 5/151
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
