- id: tuhfat-al-nafis
  name:
    ar: تحفة النفيس
    en: Tuhfat al-Nafis
  language: ms
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - The Precious Gift
  review:
    status: model-labelled
