- id: daiyat-al-tawhid-muhammad-ibn-abd-al-wahhab
  name:
    ar: داعية التوحيد محمد بن عبد الوهاب
    en: Da'iyat al-Tawhid Muhammad ibn Abd al-Wahhab
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 11177
      publisher: دار العلم للملايين
      place: بيروت
      year: 1986 CE
  review:
    status: model-labelled
