- id: diya-al-quran
  name:
    ar: ضياء القرآن
    en: Diya al-Quran
  language: ur
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled
