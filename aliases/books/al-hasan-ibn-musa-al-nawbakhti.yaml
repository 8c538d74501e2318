- id: firaq-al-shia
  name:
    ar: فرق الشيعة
    en: Firaq al-Shi'a
  genres:
    - sects
  prominence: 3
  aliases:
    english-title:
      - Shi'a Sects
  review:
    status: model-labelled
