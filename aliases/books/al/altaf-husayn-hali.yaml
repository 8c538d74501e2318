- id: musaddas-i-hali
  name:
    ar: مسدس حالي
    en: Musaddas-i Hali
  language: ur
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
