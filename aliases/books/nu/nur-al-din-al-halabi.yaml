- id: al-sira-al-halabiyya
  name:
    ar: السيرة الحلبية
    en: al-Sira al-Halabiyya
    translit: al-Sīrah al-Ḥalabīyah
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - إنسان العيون
    full-title:
      - إنسان العيون في سيرة الأمين المأمون
  translations:
    - language: ur
      title: سیرت حلبیہ
  editions:
    - shamela: 9873
  ids:
    openiti: 1044IbnBurhanDinHalabi.SiraHalabiyya
  review:
    status: model-labelled
