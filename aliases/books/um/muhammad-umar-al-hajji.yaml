- id: mawsuat-al-tafsir-qabla-ahd-al-tadwin
  name:
    ar: موسوعة التفسير قبل عهد التدوين
    en: Mawsu'at al-Tafsir qabla Ahd al-Tadwin
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38099
      publisher: دار المكتبي
      place: دمشق
      year: 1427/2007
  review:
    status: model-labelled
