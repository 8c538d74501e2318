id: tawfiq-al-zintani
name:
  ar: توفيق الزنتاني
  en: Tawfiq al-Zintani
prominence: 1
aliases:
  nisba:
    - الزنتاني
ids:
  shamela: 2215
review:
  status: model-labelled
