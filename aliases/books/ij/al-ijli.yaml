- id: al-thiqat-al-ijli
  name:
    ar: معرفة الثقات
    en: Ma'rifat al-Thiqat
    translit: Maʻrifat al-thiqāt
  genres:
    - biography
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الثقات
    popular-name:
      - تاريخ الثقات
  editions:
    - shamela: 5825
      editor: عبد العليم البستوي
      publisher: مكتبة الدار
      place: المدينة المنورة
      year: 1405/1985
      canonical: true
      reason: Al-Bastawi's critical edition.
    - shamela: 9170
      editor: عبد المعطي قلعجي
      publisher: دار الباز
      year: 1405/1984
  ids:
    openiti: 0261AbuHasanCijli.MacrifatThiqat
  sources:
    - work: zirikli
      at: العجلي
      for:
        - author
    - work: openiti
      at: 0261AbuHasanCijli.MacrifatThiqat
      for:
        - author
    - work: shamela
      at: "5825"
      for:
        - name
        - author
  review:
    status: model-labelled
