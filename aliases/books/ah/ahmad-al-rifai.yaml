- id: al-burhan-al-muayyad
  name:
    ar: البرهان المؤيد
    en: al-Burhan al-Mu'ayyad
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled
