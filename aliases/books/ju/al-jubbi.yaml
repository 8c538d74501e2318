- id: sharh-gharib-alfaz-al-mudawwana
  name:
    ar: شرح غريب ألفاظ المدونة
    en: Sharh Gharib Alfaz al-Mudawwana
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 14607
  relations:
    commentary-on:
      - al-mudawwana
  review:
    status: model-labelled
