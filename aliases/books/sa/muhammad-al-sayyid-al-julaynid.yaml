- id: al-istishraq-wa-al-tabshir
  name:
    ar: الاستشراق والتبشير
    en: al-Istishraq wa-l-Tabshir
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10004
      publisher: دار قباء
  review:
    status: model-labelled

- id: al-wahy-wa-al-insan
  name:
    ar: "الوحي والإنسان: قراءة معرفية"
    en: al-Wahy wa-l-Insan
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 10903
      publisher: دار قباء
      place: القاهرة
  review:
    status: model-labelled
