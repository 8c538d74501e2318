- id: marah-al-arwah
  name:
    ar: مراح الأرواح
    en: Marah al-Arwah
    translit: Marāḥ al-arwāḥ
  genres:
    - grammar
  prominence: 3
  review:
    status: model-labelled
