- id: difa-an-al-uqubat-al-islamiyya
  name:
    ar: دفاع عن العقوبات الإسلامية
    en: Difa an al-Uqubat al-Islamiyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10226
  review:
    status: model-labelled
