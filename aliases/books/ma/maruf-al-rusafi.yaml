- id: diwan-al-rusafi
  name:
    ar: ديوان الرصافي
    en: Diwan al-Rusafi
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
