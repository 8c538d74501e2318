- id: al-zubad-fi-mustalah-al-hadith
  name:
    ar: الزبد في مصطلح الحديث
    en: al-Zubad fi Mustalah al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 797
      publisher: دار عمار
      place: عمّان
      year: 1428/2007
  review:
    status: model-labelled
