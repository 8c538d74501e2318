- id: rasail-al-junayd
  name:
    ar: رسائل الجنيد
    en: Rasa'il al-Junayd
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled
