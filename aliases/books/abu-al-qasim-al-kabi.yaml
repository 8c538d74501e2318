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
  review:
    status: model-labelled
