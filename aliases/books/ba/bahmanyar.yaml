- id: al-tahsil-li-bahmanyar
  name:
    ar: التحصيل لبهمنيار
    en: al-Tahsil li-Bahmanyar
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 1/360
      for:
        - author
    - work: hadiyya
      at: 1/244
      for:
        - author
  review:
    status: model-labelled
