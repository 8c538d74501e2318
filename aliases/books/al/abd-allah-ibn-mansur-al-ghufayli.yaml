- id: nawazil-al-zakat
  name:
    ar: نوازل الزكاة
    en: Nawazil al-Zakat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17354
  review:
    status: model-labelled
