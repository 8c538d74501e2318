- id: tuhfat-shahidi
  name:
    ar: تحفة شاهدي
    en: Tuhfat Shahidi
  language: ota
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/27
      for:
        - author
  review:
    status: model-labelled
