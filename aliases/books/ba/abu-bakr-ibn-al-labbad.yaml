- id: al-radd-ala-al-shafii
  name:
    ar: الرد على الشافعي
    en: al-Radd ala al-Shafi'i
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 18261
  review:
    status: model-labelled
