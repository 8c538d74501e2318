- id: sulwan-al-muta
  name:
    ar: سلوان المطاع في عدوان الأتباع
    en: Sulwan al-Muta
  genres:
    - governance
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 10/241
      for:
        - name
        - author
    - work: fihrist
      at: work_288
      for:
        - name
        - author
  review:
    status: model-labelled
