- id: rasail-al-junayd
  name:
    ar: رسائل الجنيد
    en: Rasa'il al-Junayd
  genres:
    - sufism
  prominence: 2
  sources:
    - work: ibn-al-nadim
      at: "238"
      for:
        - author
  review:
    status: model-labelled
