- id: musnad-umar-ibn-al-khattab-yaqub-ibn-shayba
  name:
    ar: مسند عمر بن الخطاب
    en: Musnad Umar ibn al-Khattab
  genres:
    - hadith-collections
    - hadith-defects
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - مسند يعقوب بن شيبة
  editions:
    - shamela: 13172
      editor: كمال يوسف الحوت
      publisher: مؤسسة الكتب الثقافية
  ids:
    openiti: 0262YacqubIbnShayba.MusnadCumarIbnKhattab
  review:
    status: model-labelled
