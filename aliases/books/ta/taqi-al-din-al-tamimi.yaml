- id: al-tabaqat-al-saniyya
  name:
    ar: الطبقات السنية في تراجم الحنفية
    en: al-Tabaqat al-Saniyya
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الطبقات السنية
  editions:
    - shamela: 322
  ids:
    openiti: 1010TaqiDinGhazzi.TabaqatSaniyya
  review:
    status: model-labelled
