- id: tuhfat-shahidi
  name:
    ar: تحفة شاهدي
    en: Tuhfat Shahidi
  language: tr
  genres:
    - dictionaries
  prominence: 2
  review:
    status: model-labelled
