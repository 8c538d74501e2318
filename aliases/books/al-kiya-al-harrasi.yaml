- id: ahkam-al-quran-al-harrasi
  name:
    ar: أحكام القرآن
    en: Ahkam al-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 23582
  review:
    status: model-labelled
