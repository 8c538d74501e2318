id: khaldun-al-ahdab
name:
  ar: خلدون الأحدب
  en: Khaldun al-Ahdab
prominence: 1
ids:
  shamela: 1538
review:
  status: model-labelled
