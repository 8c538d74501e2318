- id: abqariyyat-muhammad
  name:
    ar: عبقرية محمد
    en: Abqariyyat Muhammad
  genres:
    - sira
  prominence: 3
  aliases:
    english-gloss:
      - The Genius of Muhammad
  review:
    status: model-labelled

- id: abqariyyat-umar
  name:
    ar: عبقرية عمر
    en: Abqariyyat Umar
  genres:
    - biography
  prominence: 3
  review:
    status: model-labelled
