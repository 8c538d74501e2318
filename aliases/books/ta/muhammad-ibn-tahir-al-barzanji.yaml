- id: sahih-wa-daif-tarikh-al-tabari
  name:
    ar: صحيح وضعيف تاريخ الطبري
    en: Sahih wa-Da'if Tarikh al-Tabari
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 145435
      editor: محمد بن طاهر البرزنجي
      publisher: دار ابن كثير
      place: دمشق
      year: 1428/2007
      volumes: 13
  relations:
    study-of:
      - tarikh-al-tabari
  review:
    status: model-labelled
