- id: qabul-al-akhbar
  name:
    ar: قبول الأخبار ومعرفة الرجال
    en: Qabul al-Akhbar wa Ma'rifat al-Rijal
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - قبول الأخبار
  editions:
    - shamela: 14538
  ids:
    openiti: 0319AbuQasimKacbi.QubulAkhbar
  review:
    status: model-labelled

- id: kitab-al-maqalat
  name:
    ar: كتاب المقالات
    en: Kitab al-Maqalat
  genres:
    - sects
  prominence: 2
  review:
    status: model-labelled
