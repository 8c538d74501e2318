- id: tarjihat-al-samin-al-halabi
  name:
    ar: ترجيحات السمين الحلبي من آية ١٣٨ سورة آل عمران إلى آخر السورة
    en: Tarjihat al-Samin al-Halabi
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 1109
  review:
    status: model-labelled
