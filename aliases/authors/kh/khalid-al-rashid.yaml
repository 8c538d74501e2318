id: khalid-al-rashid
name:
  ar: خالد الراشد
  en: Khalid al-Rashid
prominence: 1
ids:
  shamela: 2366
review:
  status: model-labelled
