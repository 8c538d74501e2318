- id: hashiyat-al-rawd-al-murbi
  name:
    ar: حاشية الروض المربع
    en: Hashiyat al-Rawd al-Murbi
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    popular-name:
      - حاشية ابن قاسم على الروض
  editions:
    - shamela: 12216
  relations:
    gloss-on:
      - al-rawd-al-murbi
  review:
    status: model-labelled

- id: al-durar-al-saniyya-fi-al-ajwiba-al-najdiyya
  name:
    ar: الدرر السنية في الأجوبة النجدية
    en: al-Durar al-Saniyya
  genres:
    - fatwas
    - creed
  prominence: 3
  aliases:
    short-title:
      - الدرر السنية
  editions:
    - shamela: 3055
  review:
    status: model-labelled
