- id: al-nukat-fi-al-quran-al-karim
  name:
    ar: النكت في القرآن الكريم
    en: al-Nukat fi al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 9066
      editor: عبد الله عبد القادر الطويل
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1428/2007
  ids:
    openiti: 0479IbnFaddalQayruwani.NukatFiQuran
  sources:
    - work: idah
      at: 2/677
      for:
        - author
    - work: hadiyya
      at: 1/693
      for:
        - author
  review:
    status: model-labelled
