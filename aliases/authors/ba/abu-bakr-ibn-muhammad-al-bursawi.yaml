id: abu-bakr-ibn-muhammad-al-bursawi
name:
  ar: أبو بكر بن محمد البرسوي
  en: Abu Bakr ibn Muhammad al-Bursawi
died: 1187
prominence: 1
fields:
  - reciter
regions:
  - anatolia
aliases:
  full:
    - أبو بكر بن محمد
  nisba:
    - البرسوي
sources:
  - work: kahhala
    at: 3/71
    for:
      - name
      - died
  - work: hadiyya
    at: 1/241
    for:
      - name
      - died
review:
  status: model-labelled
