- id: shajara-yi-turk
  name:
    ar: شجرة ترك
    en: Shajara-yi Turk
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - Genealogy of the Turks
  translations:
    - language: fr
      title: Histoire des Mongols et des Tatares
  note: Written in Chagatai Turkic.
  review:
    status: model-labelled
