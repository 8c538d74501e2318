- id: al-tahsil-li-bahmanyar
  name:
    ar: التحصيل لبهمنيار
    en: al-Tahsil li-Bahmanyar
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled
