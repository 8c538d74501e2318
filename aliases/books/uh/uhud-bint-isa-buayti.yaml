- id: al-masail-allati-qila-fiha-la-farq
  name:
    ar: المسائل التي قيل فيها لا فرق عند الحنابلة في العبادات
    en: al-Masa'il allati Qila fiha La Farq
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 1108
  review:
    status: model-labelled
