id: abd-al-karim-ibn-abd-allah-hamza
name:
  ar: عبد الكريم بن عبد الله حمزة
  en: Abd al-Karim ibn Abd Allah Hamza
prominence: 1
ids:
  shamela: 2434
review:
  status: model-labelled
