- id: bilad-al-arab
  name:
    ar: بلاد العرب
    en: Bilad al-Arab
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 30144
  review:
    status: model-labelled
