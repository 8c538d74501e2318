- id: diwan-majnun-layla
  name:
    ar: ديوان مجنون ليلى
    en: Diwan Majnun Layla
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled
