- id: al-itab-bayna-al-asdiqa
  name:
    ar: العتاب بين الأصدقاء
    en: al-Itab bayna al-Asdiqa
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36074
      year: 1432/2011
  review:
    status: model-labelled
