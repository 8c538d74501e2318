- id: takwin-al-aql-al-arabi
  name:
    ar: تكوين العقل العربي
    en: Takwin al-Aql al-Arabi
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - The Formation of Arab Reason
  review:
    status: model-labelled
