- id: fi-al-mizan-al-jadid
  name:
    ar: في الميزان الجديد
    en: Fi al-Mizan al-Jadid
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 9971
      publisher: دار نهضة مصر
      year: 2004 CE
      volumes: 1
  review:
    status: model-labelled
