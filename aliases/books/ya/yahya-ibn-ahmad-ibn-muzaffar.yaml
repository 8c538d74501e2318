- id: al-bayan-al-shafi
  name:
    ar: البيان الشافي
    en: al-Bayan al-Shafi
  genres:
    - zaydi-fiqh
  prominence: 2
  review:
    status: model-labelled
