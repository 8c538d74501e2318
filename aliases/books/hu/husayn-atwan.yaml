- id: al-shir-fi-khurasan
  name:
    ar: الشعر في خراسان من الفتح إلى نهاية العصر الأموي
    en: al-Shi'r fi Khurasan
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 23138
  review:
    status: model-labelled
