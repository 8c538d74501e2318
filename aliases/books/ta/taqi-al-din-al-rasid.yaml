- id: al-turuq-al-saniyya
  name:
    ar: الطرق السنية في الآلات الروحانية
    en: al-Turuq al-Saniyya
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled
