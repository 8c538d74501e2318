- id: al-nasiha-al-mukhtassa
  name:
    ar: النصيحة المختصة
    en: al-Nasiha al-Mukhtassa
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 813
  review:
    status: model-labelled
