- id: barnamajuk-fi-ramadan
  name:
    ar: برنامجك في رمضان
    en: Barnamajuk fi Ramadan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 13564
      year: 1431/2010
  review:
    status: model-labelled
