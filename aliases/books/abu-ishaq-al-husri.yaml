- id: zahr-al-adab
  name:
    ar: زهر الآداب وثمر الألباب
    en: Zahr al-Adab
  genres:
    - literature
  prominence: 3
  aliases:
    short-title:
      - زهر الآداب
  editions:
    - shamela: 10768
  review:
    status: model-labelled
