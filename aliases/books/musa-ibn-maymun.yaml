- id: dalalat-al-hairin
  name:
    ar: دلالة الحائرين
    en: Dalalat al-Ha'irin
  genres:
    - philosophy
  prominence: 4
  aliases:
    english-title:
      - The Guide for the Perplexed
      - The Guide of the Perplexed
  review:
    status: model-labelled
