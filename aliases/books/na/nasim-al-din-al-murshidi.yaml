- id: dhayl-al-murshidi-ala-al-ibar
  name:
    ar: ذيل المرشدي على العبر
    en: Dhayl al-Murshidi ala al-Ibar
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 111
  relations:
    continuation-of:
      - al-ibar-fi-khabar-man-ghabar
  review:
    status: model-labelled
