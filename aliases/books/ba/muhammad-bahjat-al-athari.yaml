- id: muhammad-ibn-abd-al-wahhab-daiyat-al-tawhid-wa-al-tajdid
  name:
    ar: محمد بن عبد الوهاب داعية التوحيد والتجديد في العصر الحديث
    en: Muhammad ibn Abd al-Wahhab Da'iyat al-Tawhid wa-l-Tajdid
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5075
      publisher: جامعة الإمام محمد بن سعود الإسلامية
  review:
    status: model-labelled
