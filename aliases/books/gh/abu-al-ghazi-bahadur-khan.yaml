- id: shajara-yi-turk
  name:
    ar: شجرة ترك
    en: Shajara-yi Turk
  language: chg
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
  sources:
    - work: idah
      at: 2/40
      for:
        - author
  review:
    status: model-labelled
