- id: tarikh-al-yaqubi
  name:
    ar: تاريخ اليعقوبي
    en: Tarikh al-Ya'qubi
  genres:
    - history
  prominence: 4
  aliases:
    english-gloss:
      - The History of al-Ya'qubi
  review:
    status: model-labelled

- id: al-buldan-al-yaqubi
  name:
    ar: البلدان
    en: al-Buldan
  genres:
    - geography
  prominence: 3
  aliases:
    english-gloss:
      - The Book of Countries
  editions:
    - shamela: 10808
  review:
    status: model-labelled
