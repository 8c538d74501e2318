- id: jughrafiyyat-al-munakh-wa-al-nabat
  name:
    ar: جغرافية المناخ والنبات
    en: Jughrafiyyat al-Munakh wa-l-Nabat
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 2094
  review:
    status: model-labelled
