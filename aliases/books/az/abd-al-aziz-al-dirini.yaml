- id: taharat-al-qulub
  name:
    ar: طهارة القلوب
    en: Taharat al-Qulub
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled
