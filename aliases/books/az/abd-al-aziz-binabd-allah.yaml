- id: malamat-al-fiqh-al-maliki
  name:
    ar: معلمة الفقه المالكي
    en: Ma'lamat al-Fiqh al-Maliki
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 20650
  review:
    status: model-labelled
