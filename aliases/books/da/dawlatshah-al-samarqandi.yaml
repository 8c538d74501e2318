- id: tadhkirat-al-shuara
  name:
    ar: تذكرة الشعراء
    en: Tadhkirat al-Shu'ara
  language: fa
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
