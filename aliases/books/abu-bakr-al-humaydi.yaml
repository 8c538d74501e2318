- id: musnad-al-humaydi
  name:
    ar: مسند الحميدي
    en: Musnad al-Humaydi
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 8493
  review:
    status: model-labelled
