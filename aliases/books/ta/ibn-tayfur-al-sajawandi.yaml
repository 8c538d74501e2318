- id: ilal-al-wuquf
  name:
    ar: علل الوقوف
    en: Ilal al-Wuquf
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 30007
      editor: العيدي
  review:
    status: model-labelled
