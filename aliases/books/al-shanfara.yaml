- id: lamiyyat-al-arab
  name:
    ar: لامية العرب
    en: Lamiyyat al-Arab
  genres:
    - poetry
  prominence: 3
  aliases:
    popular-name:
      - لامية الشنفرى
  review:
    status: model-labelled
