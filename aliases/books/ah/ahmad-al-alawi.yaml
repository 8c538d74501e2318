- id: al-minah-al-quddusiyya
  name:
    ar: المنح القدوسية
    en: al-Minah al-Quddusiyya
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - al-murshid-al-muin
  review:
    status: model-labelled
