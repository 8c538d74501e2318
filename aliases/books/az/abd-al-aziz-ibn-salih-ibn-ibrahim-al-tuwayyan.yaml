- id: juhud-al-shaykh-muhammad-al-amin-al-shinqiti
  name:
    ar: جهود الشيخ محمد الأمين الشنقيطي في تقرير عقيدة السلف
    en: Juhud al-Shaykh Muhammad al-Amin al-Shinqiti
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11991
  review:
    status: model-labelled
