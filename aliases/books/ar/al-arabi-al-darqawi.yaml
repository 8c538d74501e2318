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
  sources:
    - work: hadiyya
      at: 2/361
      for:
        - author
    - work: kahhala
      at: 10/288
      for:
        - author
  review:
    status: model-labelled
