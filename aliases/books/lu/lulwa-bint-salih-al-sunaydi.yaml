- id: masail-al-ibadat-al-mukhtassa-bi-al-zawjayn
  name:
    ar: مسائل العبادات المختصة بالزوجين
    en: Masa'il al-Ibadat al-Mukhtassa bi-l-Zawjayn
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 87
  review:
    status: model-labelled
