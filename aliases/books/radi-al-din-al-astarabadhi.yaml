- id: sharh-al-radi-ala-al-kafiya
  name:
    ar: شرح الرضي على الكافية
    en: Sharh al-Radi ala al-Kafiya
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - شرح الكافية
      - شرح الرضي
  relations:
    commentary-on:
      - al-kafiya-ibn-al-hajib
  review:
    status: model-labelled

- id: sharh-al-shafiya-al-radi
  name:
    ar: شرح شافية ابن الحاجب
    en: Sharh Shafiyat Ibn al-Hajib
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - شرح الشافية
  editions:
    - shamela: 21567
  relations:
    commentary-on:
      - al-shafiya-ibn-al-hajib
  review:
    status: model-labelled
