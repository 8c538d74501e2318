id: atif-al-sayyid
name:
  ar: عاطف السيد
  en: Atif al-Sayyid
prominence: 1
ids:
  shamela: 1458
review:
  status: model-labelled
