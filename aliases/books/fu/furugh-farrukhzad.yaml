- id: tavalludi-digar
  name:
    ar: تولدي ديكر
    en: Tavalludi Digar
  language: fa
  genres:
    - poetry
  prominence: 2
  aliases:
    english-title:
      - Another Birth
  review:
    status: model-labelled
