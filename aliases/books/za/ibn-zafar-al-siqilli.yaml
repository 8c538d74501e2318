- id: sulwan-al-muta
  name:
    ar: سلوان المطاع في عدوان الأتباع
    en: Sulwan al-Muta
  genres:
    - governance
    - literature
  prominence: 2
  review:
    status: model-labelled
