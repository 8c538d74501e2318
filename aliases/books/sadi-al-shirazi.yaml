- id: gulistan
  name:
    ar: كلستان
    en: Gulistan
  genres:
    - literature
  prominence: 4
  aliases:
    popular-name:
      - جلستان
      - روضة الورد
      - Golestan
    english-title:
      - The Rose Garden
  review:
    status: model-labelled

- id: bustan-sadi
  name:
    ar: بوستان
    en: Bustan
  genres:
    - poetry
  prominence: 4
  aliases:
    popular-name:
      - بوستان سعدي
    english-title:
      - The Orchard
  review:
    status: model-labelled
