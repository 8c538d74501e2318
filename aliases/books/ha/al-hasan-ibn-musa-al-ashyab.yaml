- id: juz-al-hasan-ibn-musa-al-ashyab
  name:
    ar: جزء الحسن بن موسى الأشيب
    en: Juz al-Hasan ibn Musa al-Ashyab
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 25783
      editor: أبو ياسر خالد بن قاسم الردادي
      publisher: دار علوم الحديث
      place: الفجيرة
      year: 1410/1990
  ids:
    openiti: 0209AbuCaliAshyabBaghdadi.JuzAshyab
  sources:
    - work: openiti
      at: 0209AbuCaliAshyabBaghdadi.JuzAshyab
      for:
        - author
    - work: shamela
      at: "25783"
      for:
        - author
  review:
    status: model-labelled
