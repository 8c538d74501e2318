- id: ayyam-min-hayati
  name:
    ar: أيام من حياتي
    en: Ayyam min Hayati
  genres:
    - biography
  prominence: 2
  aliases:
    english-title:
      - Return of the Pharaoh
  review:
    status: model-labelled
