- id: inbiath-al-islam-fi-al-andalus
  name:
    ar: انبعاث الإسلام في الأندلس
    en: Inbi'ath al-Islam fi al-Andalus
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 37481
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1426/2005
  review:
    status: model-labelled
