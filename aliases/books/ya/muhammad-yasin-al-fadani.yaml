- id: al-ujala-fi-al-ahadith-al-musalsala
  name:
    ar: العجالة في الأحاديث المسلسلة
    en: al-Ujala fi al-Ahadith al-Musalsala
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5654
      publisher: دار البصائر
      place: دمشق
      year: 1985 CE
  review:
    status: model-labelled
