- id: tarikh-al-sudan
  name:
    ar: تاريخ السودان
    en: Tarikh al-Sudan
    translit: Tārīkh al-Sūdān
  genres:
    - history
  prominence: 3
  aliases:
    english-title:
      - Timbuktu and the Songhay Empire
  translations:
    - language: fr
      title: Tarikh es-Soudan
  review:
    status: model-labelled
