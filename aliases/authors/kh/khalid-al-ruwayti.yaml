id: khalid-al-ruwayti
name:
  ar: خالد الرويتع
  en: Khalid al-Ruwayti
prominence: 1
ids:
  shamela: 3056
review:
  status: model-labelled
