- id: al-sira-al-nabawiyya-al-sahiha
  name:
    ar: السيرة النبوية الصحيحة
    en: al-Sira al-Nabawiyya al-Sahiha
  genres:
    - sira
  prominence: 3
  editions:
    - shamela: 122396
  review:
    status: model-labelled
