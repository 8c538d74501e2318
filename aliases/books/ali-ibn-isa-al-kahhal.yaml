- id: tadhkirat-al-kahhalin
  name:
    ar: تذكرة الكحالين
    en: Tadhkirat al-Kahhalin
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
