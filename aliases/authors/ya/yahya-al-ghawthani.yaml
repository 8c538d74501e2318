id: yahya-al-ghawthani
name:
  ar: يحيى الغوثاني
  en: Yahya al-Ghawthani
prominence: 1
aliases:
  nisba:
    - الغوثاني
ids:
  shamela: 3164
review:
  status: model-labelled
