- id: bahr-al-madhhab
  name:
    ar: بحر المذهب
    en: Bahr al-Madhhab
    translit: Baḥr al-madhhab
  genres:
    - shafii-fiqh
  prominence: 3
  editions:
    - shamela: 16934
  relations:
    commentary-on:
      - mukhtasar-al-muzani
  ids:
    openiti: 0502CabdWahidRuyani.BahrMadhhab
  review:
    status: model-labelled
