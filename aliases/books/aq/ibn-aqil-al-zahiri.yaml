- id: al-al-jarba-fi-al-tarikh-wa-al-adab
  name:
    ar: آل الجرباء في التاريخ والأدب
    en: Al al-Jarba fi al-Tarikh wa-l-Adab
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 318
  review:
    status: model-labelled
