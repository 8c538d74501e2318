- id: nizam-al-islam
  name:
    ar: نظام الإسلام
    en: Nizam al-Islam
  genres:
    - governance
  prominence: 2
  aliases:
    english-title:
      - The System of Islam
  review:
    status: model-labelled
