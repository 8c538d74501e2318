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
  ids:
    openiti: 0479IbnFaddalQayruwani.NukatFiQuran
  review:
    status: model-labelled
