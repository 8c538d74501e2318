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
  review:
    status: model-labelled
