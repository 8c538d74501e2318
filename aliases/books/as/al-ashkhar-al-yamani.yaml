- id: sharh-bahjat-al-mahafil
  name:
    ar: شرح بهجة المحافل وبغية الأماثل
    en: Sharh Bahjat al-Mahafil
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 9780
  review:
    status: model-labelled
