id: abu-ayyasha-muhammad-al-bayyumi
name:
  ar: أبو عياشة محمد البيومي
  en: Abu Ayyasha Muhammad al-Bayyumi
died: 1335
prominence: 1
ids:
  shamela: 2086
sources:
  - work: zirikli
    at: البيومي أبو عياشة = محمد بن محمد
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
