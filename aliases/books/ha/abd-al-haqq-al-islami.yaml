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
  review:
    status: model-labelled
