- id: qamus-i-turki
  name:
    ar: قاموس تركي
    en: Qamus-i Turki
  language: tr
  genres:
    - dictionaries
  prominence: 2
  review:
    status: model-labelled

- id: qamus-al-alam
  name:
    ar: قاموس الأعلام
    en: Qamus al-A'lam
  language: tr
  genres:
    - biography
    - geography
  prominence: 2
  review:
    status: model-labelled
