- id: anis-al-fuqaha
  name:
    ar: أنيس الفقهاء في تعريفات الألفاظ المتداولة بين الفقهاء
    en: Anis al-Fuqaha
  genres:
    - dictionaries
  prominence: 2
  aliases:
    short-title:
      - أنيس الفقهاء
  editions:
    - shamela: 10930
  ids:
    openiti: 0978QasimQunawi.AnisFuqaha
  review:
    status: model-labelled
