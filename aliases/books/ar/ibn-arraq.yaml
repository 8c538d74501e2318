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
      editor: عبد الوهاب عبد اللطيف وعبد الله محمد الصديق الغماري
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1399
      volumes: 2
  ids:
    openiti: 0963IbnMuhammadIbnCiraqKanani.TanzihSharica
  sources:
    - work: kashf
      at: 1/494
      for:
        - name
        - author
    - work: hadiyya
      at: 1/746
      for:
        - name
        - author
  review:
    status: model-labelled
