- id: ahadith-awal-min-masmuat-ibn-hamil
  name:
    ar: أحاديث عوال من مسموعات ابن هامل
    en: Ahadith Awal min Masmu'at Ibn Hamil
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26557
      editor: أبو عبد الله حمزة الجزائري
      publisher: الدار الأثرية
      year: 2009 CE
  sources:
    - work: shamela
      at: "26557"
      for:
        - author
  review:
    status: model-labelled
