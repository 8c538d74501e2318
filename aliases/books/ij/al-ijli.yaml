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
      canonical: true
      reason: Al-Bastawi's critical edition.
    - shamela: 9170
      editor: عبد المعطي قلعجي
  ids:
    openiti: 0261AbuHasanCijli.MacrifatThiqat
  review:
    status: model-labelled
