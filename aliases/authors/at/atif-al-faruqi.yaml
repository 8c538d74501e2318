id: atif-al-faruqi
name:
  ar: عاطف الفاروقي
  en: Atif al-Faruqi
prominence: 1
ids:
  shamela: 3175
review:
  status: model-labelled
