- id: bahr-al-madhhab
  name:
    ar: بحر المذهب
    en: Bahr al-Madhhab
  genres:
    - shafii-fiqh
  prominence: 3
  editions:
    - shamela: 16934
  relations:
    commentary-on:
      - mukhtasar-al-muzani
  review:
    status: model-labelled
