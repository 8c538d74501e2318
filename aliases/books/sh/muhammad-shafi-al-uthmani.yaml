- id: maarif-al-quran
  name:
    ar: معارف القرآن
    en: Ma'arif al-Qur'an
    translit: Maʻārif al-Qurʼān
  language: ur
  genres:
    - tafsir
  prominence: 4
  aliases:
    english-gloss:
      - The Insights of the Quran
  review:
    status: model-labelled
