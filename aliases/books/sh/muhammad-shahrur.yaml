- id: al-kitab-wa-al-quran
  name:
    ar: الكتاب والقرآن
    en: al-Kitab wa-l-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    english-gloss:
      - The Book and the Quran
  review:
    status: model-labelled
