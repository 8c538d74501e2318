- id: al-afal-al-nasikha
  name:
    ar: الأفعال الناسخة
    en: al-Af'al al-Nasikha
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 95584
      year: 1998 CE
  review:
    status: model-labelled
