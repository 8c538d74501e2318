id: muhammad-ibn-abd-al-karim-ibn-ubayd
name:
  ar: محمد بن عبد الكريم بن عبيد
  en: Muhammad ibn Abd al-Karim ibn Ubayd
prominence: 1
ids:
  shamela: 1517
review:
  status: model-labelled
