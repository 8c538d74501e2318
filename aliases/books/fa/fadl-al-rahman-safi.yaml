- id: al-zubad-fi-mustalah-al-hadith
  name:
    ar: الزبد في مصطلح الحديث
    en: al-Zubad fi Mustalah al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 797
  review:
    status: model-labelled
