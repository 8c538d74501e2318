- id: taqyid-al-muhmal-wa-tamyiz-al-mushkil
  name:
    ar: تقييد المهمل وتمييز المشكل
    en: Taqyid al-Muhmal wa-Tamyiz al-Mushkil
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - تقييد المهمل
    popular-name:
      - ألقاب الصحابة والتابعين في المسندين الصحيحين
  editions:
    - shamela: 872
      publisher: عالم الفوائد
      canonical: true
      reason: The whole work; the other rows are separate editions of single sections.
    - shamela: 5895
      publisher: دار الفضيلة
    - shamela: 5795
      publisher: المغرب
  ids:
    openiti: 0498AbuCaliJayyani.TaqyidMuhmal
  review:
    status: model-labelled
