- id: tarikh-al-atibba
  name:
    ar: تاريخ الأطباء
    en: Tarikh al-Atibba
  genres:
    - biography
  prominence: 1
  review:
    status: model-labelled
