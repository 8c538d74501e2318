- id: al-muarrab
  name:
    ar: المعرب من الكلام الأعجمي
    en: al-Mu'arrab
  genres:
    - dictionaries
    - philology
  prominence: 3
  aliases:
    short-title:
      - المعرب
  review:
    status: model-labelled
