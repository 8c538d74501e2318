- id: mawsuat-al-ijaz-al-ilmi-fi-al-quran-wa-al-sunna
  name:
    ar: موسوعة الإعجاز العلمي في القرآن والسنة
    en: Mawsu'at al-I'jaz al-Ilmi fi al-Qur'an wa-l-Sunna
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 1444
      publisher: دار المكتبي
      place: دمشق
      year: 1426/2005
      volumes: 2
  review:
    status: model-labelled
