- id: tadhkirat-al-ahwal
  name:
    ar: تذكرة الأحوال
    en: Tadhkirat al-Ahwal
  language: fa
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
