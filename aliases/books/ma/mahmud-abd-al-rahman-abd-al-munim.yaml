- id: mujam-al-mustalahat-wa-al-alfaz-al-fiqhiyya
  name:
    ar: معجم المصطلحات والألفاظ الفقهية
    en: Mu'jam al-Mustalahat wa-l-Alfaz al-Fiqhiyya
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 30087
  review:
    status: model-labelled
