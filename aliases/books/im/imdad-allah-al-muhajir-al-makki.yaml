- id: diya-al-qulub
  name:
    ar: ضياء القلوب
    en: Diya al-Qulub
  language: fa
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled
