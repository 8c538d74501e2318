- id: diwan-al-rusafi
  name:
    ar: ديوان الرصافي
    en: Diwan al-Rusafi
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 12/306
      for:
        - name
        - author
  review:
    status: model-labelled
