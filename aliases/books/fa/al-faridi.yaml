- id: sharh-al-faridi-ala-alfiyyat-ibn-malik
  name:
    ar: شرح الفارضي على ألفية ابن مالك
    en: Sharh al-Faridi ala Alfiyyat Ibn Malik
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 174
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  review:
    status: model-labelled
