- id: fi-al-mizan-al-jadid
  name:
    ar: في الميزان الجديد
    en: Fi al-Mizan al-Jadid
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 9971
  review:
    status: model-labelled
