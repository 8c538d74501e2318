- id: bayan-al-mukhtasar
  name:
    ar: بيان المختصر
    en: Bayan al-Mukhtasar
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 8156
      editor: محمد مظهر بقا
      publisher: دار المدني
  relations:
    commentary-on:
      - mukhtasar-al-muntaha
  ids:
    openiti: 0749AbuThanaIsbahani.BayanMukhtasar
  review:
    status: model-labelled
