- id: al-khilafa-al-umawiyya-min-kitab-al-akhbar-al-tiwal
  name:
    ar: الخلافة الأموية من كتاب الأخبار الطوال المنسوب للدينوري
    en: al-Khilafa al-Umawiyya min Kitab al-Akhbar al-Tiwal
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 926
      publisher: دار الجامعة
      year: 1443/2021
  relations:
    study-of:
      - al-akhbar-al-tiwal
  disagreements:
    - about: attribution
      reason: The title speaks of the ascription of the book that it studies.
  review:
    status: model-labelled
