- id: tarikh-al-naqd-al-adabi
  name:
    ar: تاريخ النقد الأدبي عند العرب
    en: Tarikh al-Naqd al-Adabi inda al-Arab
  genres:
    - literature
  prominence: 3
  editions:
    - shamela: 1014
  review:
    status: model-labelled
