- id: manhaj-shaykh-al-islam-muhammad-ibn-abd-al-wahhab-fi-al-tafsir
  name:
    ar: منهج شيخ الإسلام محمد بن عبد الوهاب في التفسير
    en: Manhaj Shaykh al-Islam Muhammad ibn Abd al-Wahhab fi al-Tafsir
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 12102
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
