- id: fadl-yawm-arafa-muhammad-ibn-ismail-al-warraq
  name:
    ar: فضل يوم عرفة
    en: Fadl Yawm Arafa
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 27097
      editor: عمار بن سعيد تمالت
      publisher: الدار الأثرية
      year: 1429/2008
  sources:
    - work: shamela
      at: "27097"
      for:
        - author
  review:
    status: model-labelled
