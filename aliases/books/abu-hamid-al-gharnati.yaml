- id: tuhfat-al-albab
  name:
    ar: تحفة الألباب ونخبة الإعجاب
    en: Tuhfat al-Albab
  genres:
    - geography
  prominence: 2
  review:
    status: model-labelled
