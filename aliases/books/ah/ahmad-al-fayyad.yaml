- id: mabahith-fi-al-hadith-al-musalsal
  name:
    ar: مباحث في الحديث المسلسل
    en: Mabahith fi al-Hadith al-Musalsal
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 12284
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1428/2007
  review:
    status: model-labelled
