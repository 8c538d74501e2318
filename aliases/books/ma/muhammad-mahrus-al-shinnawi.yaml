- id: al-amaliyya-al-irshadiyya
  name:
    ar: العملية الإرشادية
    en: al-Amaliyya al-Irshadiyya
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 10553
      publisher: دار غريب
      year: 1416/1996
  review:
    status: model-labelled
