- id: ilm-fahrasat-al-hadith
  name:
    ar: علم فهرسة الحديث
    en: Ilm Fahrasat al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 37635
      publisher: دار المعرفة
      place: بيروت
  review:
    status: model-labelled
