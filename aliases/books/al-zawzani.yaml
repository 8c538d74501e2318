- id: sharh-al-muallaqat-al-sab
  name:
    ar: شرح المعلقات السبع
    en: Sharh al-Mu'allaqat al-Sab
  genres:
    - poetry
    - literature
  prominence: 3
  editions:
    - shamela: 11253
  relations:
    commentary-on:
      - al-muallaqat
  review:
    status: model-labelled
