id: abu-muhammad-al-jawhari
name:
  ar: أبو محمد الجوهري
  en: Abu Muhammad al-Jawhari
died: 454
prominence: 1
regions:
  - iraq
aliases:
  full:
    - الحسن بن علي بن محمد
  kunya:
    - أبو محمد
  nisba:
    - الجوهري
ids:
  shamela: 1914
  openiti: 0454AbuMuhammadJawhari
sources:
  - work: kahhala
    at: 3/250
    for:
      - name
      - died
  - work: hadiyya
    at: 1/276
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
