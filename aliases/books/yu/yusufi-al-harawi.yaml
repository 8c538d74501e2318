- id: tibb-i-yusufi
  name:
    ar: طب يوسفي
    en: Tibb-i Yusufi
  language: fa
  genres:
    - medicine
  prominence: 1
  review:
    status: model-labelled
