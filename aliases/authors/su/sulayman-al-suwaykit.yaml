id: sulayman-al-suwaykit
name:
  ar: سليمان السويكت
  en: Sulayman al-Suwaykit
prominence: 1
ids:
  shamela: 1006
review:
  status: model-labelled
