- id: diwan-lughat-al-turk
  name:
    ar: ديوان لغات الترك
    en: Diwan Lughat al-Turk
    translit: Dīwān lughāt al-Turk
  genres:
    - dictionaries
  prominence: 3
  aliases:
    english-title:
      - Compendium of the Turkic Dialects
    english-gloss:
      - Compendium of the Languages of the Turks
  translations:
    - language: tr
      title: Dîvânu Lugâti't-Türk
  sources:
    - work: kahhala
      at: 12/160
      for:
        - name
        - author
  review:
    status: model-labelled
