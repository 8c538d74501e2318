- id: al-aqwal-al-kafiya-wa-l-fusul-al-shafiya
  name:
    ar: الأقوال الكافية والفصول الشافية
    en: al-Aqwal al-Kafiya wa-l-Fusul al-Shafiya
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/90
      for:
        - author
  review:
    status: model-labelled
