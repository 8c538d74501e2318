- id: al-mustafad-min-dhayl-tarikh-baghdad
  name:
    ar: المستفاد من ذيل تاريخ بغداد
    en: al-Mustafad min Dhayl Tarikh Baghdad
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 745
      publisher: العلمية
  relations:
    selection-from:
      - dhayl-tarikh-baghdad-ibn-al-najjar
  review:
    status: model-labelled
