- id: al-sidq-al-kharraz
  name:
    ar: كتاب الصدق
    en: Kitab al-Sidq
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - The Book of Truthfulness
  review:
    status: model-labelled
