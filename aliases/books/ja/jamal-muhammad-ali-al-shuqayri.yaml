- id: al-ahadith-al-qudsiyya
  name:
    ar: الأحاديث القدسية
    en: al-Ahadith al-Qudsiyya
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 36348
      publisher: مكتبة دار الثقافة
      place: عمّان
      volumes: 2
  review:
    status: model-labelled
