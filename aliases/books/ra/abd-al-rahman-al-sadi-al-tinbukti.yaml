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
    english-gloss:
      - History of the Sudan
      - Chronicle of the Sudan
  translations:
    - language: fr
      title: Tarikh es-Soudan
  sources:
    - work: kahhala
      at: 5/150
      for:
        - name
        - author
  review:
    status: model-labelled
