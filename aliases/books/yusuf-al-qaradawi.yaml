- id: al-halal-wa-al-haram-fi-al-islam
  name:
    ar: الحلال والحرام في الإسلام
    en: al-Halal wa al-Haram fi al-Islam
  genres:
    - general-fiqh
  prominence: 4
  aliases:
    english-title:
      - The Lawful and the Prohibited in Islam
  review:
    status: model-labelled

- id: fiqh-al-zakat
  name:
    ar: فقه الزكاة
    en: Fiqh al-Zakat
  genres:
    - fiqh-topics
  prominence: 4
  review:
    status: model-labelled
