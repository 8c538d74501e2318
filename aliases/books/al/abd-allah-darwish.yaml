- id: al-maajim-al-arabiyya
  name:
    ar: المعاجم العربية مع اعتناء خاص بمعجم العين للخليل بن أحمد
    en: al-Ma'ajim al-Arabiyya
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 22867
  review:
    status: model-labelled
