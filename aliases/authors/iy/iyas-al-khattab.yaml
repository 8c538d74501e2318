id: iyas-al-khattab
name:
  ar: إياس آل خطاب
  en: Iyas Al Khattab
prominence: 1
ids:
  shamela: 2374
review:
  status: model-labelled
