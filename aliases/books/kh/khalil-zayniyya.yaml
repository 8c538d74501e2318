- id: al-ilm-wa-l-tarbiya
  name:
    ar: العلم والتربية
    en: al-Ilm wa-l-Tarbiya
  genres:
    - general
  prominence: 1
  sources:
    - work: kahhala
      at: 4/115
      for:
        - name
        - author
  review:
    status: model-labelled
