- id: shahnama
  name:
    ar: الشاهنامه
    en: Shahnama
  genres:
    - poetry
  prominence: 5
  aliases:
    popular-name:
      - Shahnameh
      - Şehname
    english-title:
      - The Persian Book of Kings
      - The Epic of the Kings
    english-gloss:
      - The Book of Kings
  review:
    status: model-labelled
