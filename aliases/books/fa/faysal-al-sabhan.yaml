- id: masail-fi-al-fitan
  name:
    ar: مسائل في الفتن
    en: Masa'il fi al-Fitan
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17373
      publisher: مؤسسة الريان
      place: بيروت
      year: 1426/2005
  review:
    status: model-labelled
