- id: akhbar-al-qudat
  name:
    ar: أخبار القضاة
    en: Akhbar al-Qudat
  genres:
    - biography
    - history
  prominence: 2
  editions:
    - shamela: 150
      publisher: المكتبة التجارية الكبرى
  ids:
    openiti: 0306Wakic.AkhbarQudat
  review:
    status: model-labelled
