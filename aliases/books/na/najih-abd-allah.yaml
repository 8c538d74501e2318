- id: taaththur-al-daawat-al-islahiyya-fi-andunisiya
  name:
    ar: تأثر الدعوات الإصلاحية في أندونيسيا بدعوة الشيخ محمد بن عبد الوهاب
    en: Ta'aththur al-Da'awat al-Islahiyya fi Andunisiya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 11076
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
      year: 1411/1991
  review:
    status: model-labelled
