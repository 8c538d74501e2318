- id: tanzih-al-sharia
  name:
    ar: تنزيه الشريعة المرفوعة عن الأخبار الشنيعة الموضوعة
    en: Tanzih al-Shari'a
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - تنزيه الشريعة
  editions:
    - shamela: 1432
  review:
    status: model-labelled
