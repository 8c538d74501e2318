- id: tanbih-al-hudhdhaq
  name:
    ar: تنبيه الحذاق على بطلان ما شاع بين الأنام من حديث النور المنسوب لمصنف عبد الرزاق
    en: Tanbih al-Hudhdhaq
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 10098
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  disagreements:
    - about: attribution
      reason: The title speaks of the ascription of a hadith, not of this book.
  review:
    status: model-labelled
