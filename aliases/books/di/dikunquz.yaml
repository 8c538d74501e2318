- id: sharhan-ala-marah-al-arwah
  name:
    ar: شرحان على مراح الأرواح في علم الصرف
    en: Sharhan ala Marah al-Arwah
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 23140
  review:
    status: model-labelled
