id: salih-ibn-furayh-al-bahlal
name:
  ar: صالح بن فريح البهلال
  en: Salih ibn Furayh al-Bahlal
prominence: 1
ids:
  shamela: 3152
review:
  status: model-labelled
