- id: harakat-al-tajdid-wa-al-islah-fi-najd
  name:
    ar: حركة التجديد والإصلاح في نجد
    en: Harakat al-Tajdid wa-l-Islah fi Najd
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 11156
      year: 1409/1989
  review:
    status: model-labelled
