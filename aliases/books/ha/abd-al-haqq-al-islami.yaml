- id: al-husam-al-mamdud
  name:
    ar: الحسام الممدود في الرد على اليهود
    en: al-Husam al-Mamdud
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 37541
      editor: عبد المجيد خيالي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1422/2001
  sources:
    - work: kahhala
      at: 5/91
      for:
        - author
  review:
    status: model-labelled
