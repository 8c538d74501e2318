- id: sharh-al-mathnawi-li-al-anqarawi
  name:
    ar: شرح المثنوي للأنقروي
    en: Sharh al-Mathnawi li-l-Anqarawi
  language: ota
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - al-mathnawi
  review:
    status: model-labelled
