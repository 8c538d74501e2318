- id: mudhakkirat-huda-sharawi
  name:
    ar: مذكرات هدى شعراوي
    en: Mudhakkirat Huda Sha'rawi
  genres:
    - biography
  prominence: 2
  aliases:
    english-title:
      - Harem Years
  review:
    status: model-labelled
