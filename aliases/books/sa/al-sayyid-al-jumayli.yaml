- id: ghazawat-al-nabi
  name:
    ar: غزوات النبي
    en: Ghazawat al-Nabi
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 23654
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 1416
  review:
    status: model-labelled

- id: nisa-al-nabi
  name:
    ar: نساء النبي
    en: Nisa al-Nabi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 23687
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 1416
  review:
    status: model-labelled
