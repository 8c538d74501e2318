id: fahd-al-sunayd
name:
  ar: فهد السنيد
  en: Fahd al-Sunayd
prominence: 1
ids:
  shamela: 2639
review:
  status: model-labelled
