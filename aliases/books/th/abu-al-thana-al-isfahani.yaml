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
      year: 1406/1986
      volumes: 3
  relations:
    commentary-on:
      - mukhtasar-al-muntaha
  ids:
    openiti: 0749AbuThanaIsbahani.BayanMukhtasar
  sources:
    - work: hadiyya
      at: 2/409
      for:
        - author
  review:
    status: model-labelled
