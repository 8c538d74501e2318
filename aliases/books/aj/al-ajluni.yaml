- id: kashf-al-khafa
  name:
    ar: كشف الخفاء ومزيل الإلباس
    en: Kashf al-Khafa
    translit: Kashf al-khafāʼ wa-muzīl al-ilbās
  genres:
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - كشف الخفاء
    full-title:
      - كشف الخفاء ومزيل الإلباس عما اشتهر من الأحاديث على ألسنة الناس
    english-gloss:
      - Uncovering the Hidden and Removing Confusion
  editions:
    - shamela: 856
      publisher: مكتبة القدسي
      place: القاهرة
      year: 1351
      canonical: true
      reason: The older printing, whose volume and page numbers are widely cited.
    - shamela: 9576
      editor: عبد الحميد بن أحمد بن يوسف بن هنداوي
      publisher: المكتبة العصرية
      year: 1420/2000
      volumes: 2
  ids:
    openiti: 1162IbnMuammadAbuFidaCajluni.KashfKhafa
  sources:
    - work: idah
      at: 2/359
      for:
        - name
        - author
    - work: hadiyya
      at: 1/221
      for:
        - author
    - work: kahhala
      at: 2/292
      for:
        - name
        - author
    - work: zirikli
      at: العجلوني
      for:
        - name
        - author
  review:
    status: model-labelled
