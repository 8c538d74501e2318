- id: tuhfat-al-albab
  name:
    ar: تحفة الألباب ونخبة الإعجاب
    en: Tuhfat al-Albab
  genres:
    - geography
  prominence: 2
  aliases:
    english-gloss:
      - The Gift of the Hearts
  review:
    status: model-labelled
