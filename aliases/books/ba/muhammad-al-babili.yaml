- id: al-ijram-fi-misr
  name:
    ar: الإجرام في مصر
    en: al-Ijram fi Misr
  genres:
    - general
  prominence: 1
  sources:
    - work: kahhala
      at: 9/84
      for:
        - name
        - author
  review:
    status: model-labelled
