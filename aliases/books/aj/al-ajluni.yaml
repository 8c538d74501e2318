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
      publisher: القدسي
      canonical: true
      reason: The older printing, whose volume and page numbers are widely cited.
    - shamela: 9576
      editor: هنداوي
  ids:
    openiti: 1162IbnMuammadAbuFidaCajluni.KashfKhafa
  review:
    status: model-labelled
