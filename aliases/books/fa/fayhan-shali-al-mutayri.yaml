- id: al-imdad-bi-ahkam-al-hidad
  name:
    ar: الإمداد بأحكام الحداد
    en: al-Imdad bi-Ahkam al-Hidad
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 8776
  review:
    status: model-labelled
