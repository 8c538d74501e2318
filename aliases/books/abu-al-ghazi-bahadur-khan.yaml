- id: shajara-yi-turk
  name:
    ar: شجرة ترك
    en: Shajara-yi Turk
  genres:
    - history
  prominence: 2
  note: Written in Chagatai Turkic.
  review:
    status: model-labelled
