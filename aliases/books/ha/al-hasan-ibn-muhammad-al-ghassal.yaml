- id: al-rihla-al-tatwijiyya
  name:
    ar: الرحلة التتويجية لعاصمة البلاد الإنجليزية
    en: al-Rihla al-Tatwijiyya
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 38159
  review:
    status: model-labelled
