- id: al-burhan-fi-asrar-ilm-al-mizan
  name:
    ar: البرهان في أسرار علم الميزان
    en: al-Burhan fi Asrar Ilm al-Mizan
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/241
      for:
        - name
        - author
    - work: kahhala
      at: 3/28
      for:
        - name
        - author
    - work: fihrist
      at: work_3347
      for:
        - name
        - author
  review:
    status: model-labelled
