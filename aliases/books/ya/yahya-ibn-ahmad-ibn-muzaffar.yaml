- id: al-bayan-al-shafi
  name:
    ar: البيان الشافي
    en: al-Bayan al-Shafi
  genres:
    - zaydi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 13/184
      for:
        - author
  review:
    status: model-labelled
