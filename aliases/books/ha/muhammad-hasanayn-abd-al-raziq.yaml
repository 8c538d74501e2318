- id: al-mujaz-fi-ilm-al-tarbiya
  name:
    ar: الموجز في علم التربية
    en: al-Mujaz fi Ilm al-Tarbiya
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/230
      for:
        - name
        - author
  review:
    status: model-labelled
