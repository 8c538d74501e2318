- id: alfiyyat-umm-al-muminin-aisha
  name:
    ar: ألفية أم المؤمنين عائشة
    en: Alfiyyat Umm al-Mu'minin A'isha
  genres:
    - biography
  prominence: 1
  aliases:
    popular-name:
      - الروضة الأنيقة في نصرة العفيفة الصديقة
  editions:
    - shamela: 96856
      publisher: دار التقوى
      year: 1432/2011
  review:
    status: model-labelled
