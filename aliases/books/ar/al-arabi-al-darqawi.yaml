- id: rasail-al-darqawi
  name:
    ar: رسائل الدرقاوي
    en: Rasa'il al-Darqawi
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - Letters of a Sufi Master
  review:
    status: model-labelled
