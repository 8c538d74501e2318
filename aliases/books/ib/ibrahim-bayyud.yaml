- id: fi-rihab-al-quran
  name:
    ar: في رحاب القرآن
    en: Fi Rihab al-Qur'an
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled
