id: abu-adhba
name:
  ar: أبو عذبة
  en: Abu Adhba
  translit: Abū ʻAdhbah
died: after 1172
prominence: 2
fields:
  - theologian
aliases:
  full:
    - حسن بن عبد المحسن
ids:
  tdv: ebu-azbe
sources:
  - work: kahhala
    at: 3/243
    for:
      - name
    says:
      died: alive in 1172
  - work: tdv
    at: ebu-azbe
    for:
      - name
review:
  status: model-labelled
