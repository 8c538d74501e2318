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
  sources:
    - work: hadiyya
      at: 2/95
      for:
        - name
        - author
    - work: kahhala
      at: 10/158
      for:
        - author
  review:
    status: model-labelled
