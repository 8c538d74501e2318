- id: muluk-al-arab
  name:
    ar: ملوك العرب
    en: Muluk al-Arab
  genres:
    - geography
    - history
  prominence: 2
  review:
    status: model-labelled
