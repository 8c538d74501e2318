- id: irab-al-quran-al-mansub-li-al-zajjaj
  name:
    ar: إعراب القرآن المنسوب للزجاج
    en: I'rab al-Qur'an al-Mansub li-l-Zajjaj
  attributed_to:
    - al-zajjaj
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - إعراب القرآن
  editions:
    - shamela: 23585
      editor: إبراهيم الإبياري
      publisher: دار الكتاب المصري
      place: بيروت
      year: 1420
  review:
    status: model-labelled
