- id: al-burhan-fi-asrar-ilm-al-mizan
  name:
    ar: البرهان في أسرار علم الميزان
    en: al-Burhan fi Asrar Ilm al-Mizan
  genres:
    - other-sciences
  prominence: 2
  review:
    status: model-labelled
