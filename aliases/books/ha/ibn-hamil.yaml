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
  review:
    status: model-labelled
