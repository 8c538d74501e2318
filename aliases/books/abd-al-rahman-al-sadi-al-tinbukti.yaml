- id: tarikh-al-sudan
  name:
    ar: تاريخ السودان
    en: Tarikh al-Sudan
  genres:
    - history
  prominence: 3
  aliases:
    english-title:
      - Timbuktu and the Songhay Empire
  review:
    status: model-labelled
