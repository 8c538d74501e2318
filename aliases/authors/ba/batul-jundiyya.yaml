id: batul-jundiyya
name:
  ar: بتول جندية
  en: Batul Jundiyya
prominence: 1
ids:
  shamela: 2302
review:
  status: model-labelled
