- id: hayat-al-sahaba
  name:
    ar: حياة الصحابة
    en: Hayat al-Sahaba
  genres:
    - biography
    - sira
  prominence: 4
  aliases:
    english-title:
      - The Lives of the Sahabah
  editions:
    - shamela: 8528
  review:
    status: model-labelled
