- id: dustur-al-ulama
  name:
    ar: دستور العلماء
    en: Dustur al-Ulama
  genres:
    - dictionaries
  prominence: 2
  aliases:
    popular-name:
      - جامع العلوم في اصطلاحات الفنون
  editions:
    - shamela: 7038
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421/2000
  review:
    status: model-labelled
