- id: juz-al-hasan-ibn-musa-al-ashyab
  name:
    ar: جزء الحسن بن موسى الأشيب
    en: Juz al-Hasan ibn Musa al-Ashyab
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 25783
  ids:
    openiti: 0209AbuCaliAshyabBaghdadi.JuzAshyab
  review:
    status: model-labelled
