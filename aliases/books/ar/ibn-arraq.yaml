- id: tanzih-al-sharia
  name:
    ar: تنزيه الشريعة المرفوعة عن الأخبار الشنيعة الموضوعة
    en: Tanzih al-Shari'a
    translit: Tanzīh al-sharīʻah al-marfūʻah ʻan al-akhbār al-shanīʻah al-mawḍūʻah
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - تنزيه الشريعة
  editions:
    - shamela: 1432
      publisher: دار الكتب العلمية
  ids:
    openiti: 0963IbnMuhammadIbnCiraqKanani.TanzihSharica
  review:
    status: model-labelled
