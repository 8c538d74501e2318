- id: irab-al-quran-al-nahhas
  name:
    ar: إعراب القرآن
    en: I'rab al-Quran
  genres:
    - quranic-sciences
    - grammar
  prominence: 3
  editions:
    - shamela: 23587
  review:
    status: model-labelled

- id: maani-al-quran-al-nahhas
  name:
    ar: معاني القرآن
    en: Ma'ani al-Quran
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 940
  review:
    status: model-labelled

- id: al-nasikh-wa-al-mansukh-al-nahhas
  name:
    ar: الناسخ والمنسوخ
    en: al-Nasikh wa al-Mansukh
  genres:
    - quranic-sciences
  prominence: 3
  editions:
    - shamela: 13073
  review:
    status: model-labelled
