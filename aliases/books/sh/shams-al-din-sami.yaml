- id: qamus-i-turki
  name:
    ar: قاموس تركي
    en: Qamus-i Turki
  language: ota
  genres:
    - dictionaries
  prominence: 2
  review:
    status: model-labelled

- id: qamus-al-alam
  name:
    ar: قاموس الأعلام
    en: Qamus al-A'lam
  language: ota
  genres:
    - biography
    - geography
  prominence: 2
  sources:
    - work: idah
      at: 2/218
      for:
        - name
        - author
  review:
    status: model-labelled
