- id: marwiyyat-kitab-akhbar-al-madina
  name:
    ar: مرويات كتاب أخبار المدينة جمع وتوثيق ودراسة
    en: Marwiyyat Kitab Akhbar al-Madina
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 993
      year: 1440/2018
  review:
    status: model-labelled
