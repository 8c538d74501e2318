- id: surat-al-ard-ibn-hawqal
  name:
    ar: صورة الأرض
    en: Surat al-Ard
  genres:
    - geography
  prominence: 3
  aliases:
    english-gloss:
      - The Face of the Earth
  editions:
    - shamela: 11780
  review:
    status: model-labelled
