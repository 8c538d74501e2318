- id: al-afal-al-nasikha
  name:
    ar: الأفعال الناسخة
    en: al-Af'al al-Nasikha
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 95584
  review:
    status: model-labelled
