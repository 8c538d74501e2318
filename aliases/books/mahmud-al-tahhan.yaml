- id: taysir-mustalah-al-hadith
  name:
    ar: تيسير مصطلح الحديث
    en: Taysir Mustalah al-Hadith
  genres:
    - hadith-sciences
  prominence: 3
  editions:
    - shamela: 8681
  review:
    status: model-labelled
