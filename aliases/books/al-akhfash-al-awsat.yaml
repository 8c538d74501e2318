- id: maani-al-quran-al-akhfash
  name:
    ar: معاني القرآن
    en: Ma'ani al-Qur'an
  genres:
    - tafsir
    - grammar
  prominence: 3
  editions:
    - shamela: 22371
  review:
    status: model-labelled

- id: al-qawafi-al-akhfash
  name:
    ar: القوافي
    en: al-Qawafi
  genres:
    - prosody
  prominence: 2
  editions:
    - shamela: 737
  review:
    status: model-labelled
