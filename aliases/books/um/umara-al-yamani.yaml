- id: al-nukat-al-asriyya
  name:
    ar: النكت العصرية في أخبار الوزراء المصرية
    en: al-Nukat al-Asriyya
  genres:
    - history
    - literature
  prominence: 2
  aliases:
    short-title:
      - النكت العصرية
  editions:
    - shamela: 9248
      publisher: مطبعة مرسو بمدينة شالون
  ids:
    openiti: 0569CumaraYamani.NukatCasriyya
  review:
    status: model-labelled
