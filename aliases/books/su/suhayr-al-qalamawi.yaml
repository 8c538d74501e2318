- id: ahadith-jaddati
  name:
    ar: أحاديث جدتي
    en: Ahadith Jaddati
  genres:
    - literature
  prominence: 1
  review:
    status: model-labelled
