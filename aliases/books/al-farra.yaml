- id: maani-al-quran-al-farra
  name:
    ar: معاني القرآن
    en: Ma'ani al-Qur'an
  genres:
    - tafsir
    - grammar
  prominence: 4
  editions:
    - shamela: 23634
  review:
    status: model-labelled
