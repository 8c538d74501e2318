- id: sharh-al-nil
  name:
    ar: شرح كتاب النيل وشفاء العليل
    en: Sharh Kitab al-Nil
  genres:
    - ibadi-fiqh
  prominence: 3
  aliases:
    short-title:
      - شرح النيل
  relations:
    commentary-on:
      - al-nil-wa-shifa-al-alil
  review:
    status: model-labelled
