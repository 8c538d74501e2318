- id: tuhfat-al-muminin
  name:
    ar: تحفة المؤمنين
    en: Tuhfat al-Mu'minin
  language: fa
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
