- id: tahdhir-al-muslimin-min-al-sabb-wa-al-istihza
  name:
    ar: تحذير المسلمين من السب والاستهزاء بالدين
    en: Tahdhir al-Muslimin min al-Sabb wa-l-Istihza
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 2139
      year: 1426/2006
  review:
    status: model-labelled
