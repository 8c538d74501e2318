- id: fiqh-al-muamalat-abd-al-aziz-muhammad-azzam
  name:
    ar: فقه المعاملات
    en: Fiqh al-Mu'amalat
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 7377
  review:
    status: model-labelled
