- id: al-mufradat-ibn-al-zaghuni
  name:
    ar: المفردات
    en: al-Mufradat
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 30143
  review:
    status: model-labelled
