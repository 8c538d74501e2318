- id: minhaj-al-bulagha
  name:
    ar: منهاج البلغاء وسراج الأدباء
    en: Minhaj al-Bulagha
  genres:
    - rhetoric
  prominence: 3
  aliases:
    short-title:
      - منهاج البلغاء
  editions:
    - shamela: 5388
  review:
    status: model-labelled
