- id: talkhis-amal-al-hisab
  name:
    ar: تلخيص أعمال الحساب
    en: Talkhis A'mal al-Hisab
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled
