- id: hasan-al-banna-al-rajul-wa-al-fikra
  name:
    ar: "حسن البنا: الرجل والفكرة"
    en: Hasan al-Banna al-Rajul wa-l-Fikra
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 115123
  review:
    status: model-labelled
