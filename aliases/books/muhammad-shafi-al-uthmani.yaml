- id: maarif-al-quran
  name:
    ar: معارف القرآن
    en: Ma'arif al-Qur'an
    translit: Maʻārif al-Qurʼān
  language: ur
  genres:
    - tafsir
  prominence: 4
  review:
    status: model-labelled
