- id: miftah-al-muamalat
  name:
    ar: مفتاح المعاملات
    en: Miftah al-Mu'amalat
  language: fa
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/83
      for:
        - name
        - author
  review:
    status: model-labelled
