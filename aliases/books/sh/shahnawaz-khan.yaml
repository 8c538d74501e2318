- id: maathir-al-umara
  name:
    ar: مآثر الأمراء
    en: Ma'athir al-Umara
  language: fa
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
