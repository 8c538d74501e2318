id: shaban-al-awda
name:
  ar: شعبان العودة
  en: Sha'ban al-Awda
prominence: 1
ids:
  shamela: 1934
review:
  status: model-labelled
