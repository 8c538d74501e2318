id: abd-al-karim-ibn-zayd-akwi
name:
  ar: عبد الكريم بن زيد عكوي
  en: Abd al-Karim ibn Zayd Akwi
prominence: 1
ids:
  shamela: 1546
review:
  status: model-labelled
