- id: al-risala-al-thaniya-min-al-islam
  name:
    ar: الرسالة الثانية من الإسلام
    en: al-Risala al-Thaniya min al-Islam
  genres:
    - general
  prominence: 2
  aliases:
    english-title:
      - The Second Message of Islam
  review:
    status: model-labelled
