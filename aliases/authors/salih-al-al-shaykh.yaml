id: salih-al-al-shaykh
name:
  ar: صالح آل الشيخ
  en: Salih Al al-Shaykh
died: living
prominence: 3
aliases:
  full:
    - صالح بن عبد العزيز بن محمد بن إبراهيم
  nisba:
    - آل الشيخ
ids:
  shamela: 61
review:
  status: model-labelled
