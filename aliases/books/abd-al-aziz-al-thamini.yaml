- id: al-nil-wa-shifa-al-alil
  name:
    ar: النيل وشفاء العليل
    en: al-Nil wa Shifa al-Alil
  genres:
    - ibadi-fiqh
  prominence: 3
  aliases:
    short-title:
      - كتاب النيل
  review:
    status: model-labelled
