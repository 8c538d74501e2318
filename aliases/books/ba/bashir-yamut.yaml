- id: shairat-al-arab
  name:
    ar: شاعرات العرب في الجاهلية والإسلام
    en: Sha'irat al-Arab
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 21508
      publisher: المكتبة الأهلية
      place: بيروت
      year: 1352/1934
  ids:
    openiti: 1347BashirYamut.Shacirat
  review:
    status: model-labelled
