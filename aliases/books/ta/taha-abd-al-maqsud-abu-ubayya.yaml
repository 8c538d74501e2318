- id: mujaz-an-al-futuhat-al-islamiyya
  name:
    ar: موجز عن الفتوحات الإسلامية
    en: Mujaz an al-Futuhat al-Islamiyya
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 9990
      publisher: دار النشر للجامعات
      place: القاهرة
  review:
    status: model-labelled
