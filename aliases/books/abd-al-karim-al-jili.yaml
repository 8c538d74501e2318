- id: al-insan-al-kamil-al-jili
  name:
    ar: الإنسان الكامل في معرفة الأواخر والأوائل
    en: al-Insan al-Kamil
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - الإنسان الكامل
    english-title:
      - Universal Man
    english-gloss:
      - The Perfect Man
  review:
    status: model-labelled
