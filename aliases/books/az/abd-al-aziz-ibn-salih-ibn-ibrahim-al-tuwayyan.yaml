- id: juhud-al-shaykh-muhammad-al-amin-al-shinqiti
  name:
    ar: جهود الشيخ محمد الأمين الشنقيطي في تقرير عقيدة السلف
    en: Juhud al-Shaykh Muhammad al-Amin al-Shinqiti
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11991
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1419/1999
      volumes: 2
  review:
    status: model-labelled
