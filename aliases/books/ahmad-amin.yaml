- id: fajr-al-islam
  name:
    ar: فجر الإسلام
    en: Fajr al-Islam
  genres:
    - history
  prominence: 3
  aliases:
    english-gloss:
      - The Dawn of Islam
  review:
    status: model-labelled

- id: duha-al-islam
  name:
    ar: ضحى الإسلام
    en: Duha al-Islam
  genres:
    - history
  prominence: 3
  relations:
    continuation-of:
      - fajr-al-islam
  review:
    status: model-labelled
