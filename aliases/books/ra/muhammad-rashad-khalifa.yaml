- id: madrasat-al-hadith-fi-misr
  name:
    ar: مدرسة الحديث في مصر
    en: Madrasat al-Hadith fi Misr
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 9974
  review:
    status: model-labelled
