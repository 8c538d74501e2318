id: rashid-al-abd-al-karim
name:
  ar: راشد العبد الكريم
  en: Rashid al-Abd al-Karim
prominence: 1
ids:
  shamela: 925
review:
  status: model-labelled
