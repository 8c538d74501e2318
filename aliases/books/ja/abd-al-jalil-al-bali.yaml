- id: tashtir-alfiyyat-ibn-malik-abd-al-jalil-al-bali
  name:
    ar: تشطير ألفية ابن مالك لعبد الجليل البعلي
    en: Tashtir Alfiyyat Ibn Malik li-Abd al-Jalil al-Ba'li
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 5/83
      for:
        - author
  review:
    status: model-labelled
