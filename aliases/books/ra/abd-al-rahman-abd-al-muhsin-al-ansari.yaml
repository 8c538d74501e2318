- id: maalim-usul-al-tarbiya-al-islamiyya
  name:
    ar: معالم أصول التربية الإسلامية من خلال وصايا لقمان لابنه
    en: Ma'alim Usul al-Tarbiya al-Islamiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 3528
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
      year: 1417-1418
  review:
    status: model-labelled
