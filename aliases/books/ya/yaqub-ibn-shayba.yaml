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
      place: بيروت
      year: 1405
  ids:
    openiti: 0262YacqubIbnShayba.MusnadCumarIbnKhattab
  sources:
    - work: openiti
      at: 0262YacqubIbnShayba.MusnadCumarIbnKhattab
      for:
        - author
    - work: shamela
      at: "13172"
      for:
        - name
        - author
  review:
    status: model-labelled
