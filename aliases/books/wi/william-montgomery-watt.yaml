- id: muhammad-fi-makka
  name:
    ar: محمد في مكة
    en: Muhammad fi Makka
  language: en
  genres:
    - sira
  prominence: 2
  aliases:
    english-title:
      - Muhammad at Mecca
  editions:
    - shamela: 23669
  review:
    status: model-labelled
