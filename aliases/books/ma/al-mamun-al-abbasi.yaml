- id: jawab-malik-al-burghar
  name:
    ar: جواب ملك البرغر
    en: Jawab Malik al-Burghar
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/161
      for:
        - name
        - author
  review:
    status: model-labelled
