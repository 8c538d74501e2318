- id: bisharat-al-islam
  name:
    ar: بشارة الإسلام
    en: Bisharat al-Islam
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 12/236
      for:
        - name
        - author
  review:
    status: model-labelled
