- id: fi-rihab-al-quran
  name:
    ar: في رحاب القرآن
    en: Fi Rihab al-Quran
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled
