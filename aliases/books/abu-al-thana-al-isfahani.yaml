- id: bayan-al-mukhtasar
  name:
    ar: بيان المختصر
    en: Bayan al-Mukhtasar
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 8156
  relations:
    commentary-on:
      - mukhtasar-al-muntaha
  review:
    status: model-labelled
