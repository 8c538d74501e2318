- id: firaq-al-shia
  name:
    ar: فرق الشيعة
    en: Firaq al-Shi'a
    translit: Firaq al-Shīʻah
  genres:
    - sects
  prominence: 3
  aliases:
    english-title:
      - Shi'a Sects
    english-gloss:
      - The Sects of the Shia
  translations:
    - language: fr
      title: Les Sectes shiites
    - language: ru
      title: Шиитские секты
  review:
    status: model-labelled
