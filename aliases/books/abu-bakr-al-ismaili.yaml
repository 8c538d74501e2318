- id: itiqad-aimmat-al-hadith
  name:
    ar: اعتقاد أئمة الحديث
    en: I'tiqad A'immat al-Hadith
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 10472
  review:
    status: model-labelled
