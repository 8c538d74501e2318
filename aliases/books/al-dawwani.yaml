- id: akhlaq-i-jalali
  name:
    ar: أخلاق جلالي
    en: Akhlaq-i Jalali
  genres:
    - philosophy
  prominence: 3
  aliases:
    full-title:
      - لوامع الإشراق في مكارم الأخلاق
    english-title:
      - Practical Philosophy of the Muhammadan People
  review:
    status: model-labelled

- id: sharh-al-aqaid-al-adudiyya
  name:
    ar: شرح العقائد العضدية
    en: Sharh al-Aqa'id al-Adudiyya
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - al-aqaid-al-adudiyya
  review:
    status: model-labelled
