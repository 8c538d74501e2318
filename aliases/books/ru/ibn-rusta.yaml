- id: al-alaq-al-nafisa
  name:
    ar: الأعلاق النفيسة
    en: al-A'laq al-Nafisa
  genres:
    - geography
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Precious Records
  translations:
    - language: fr
      title: Les Atours précieux
  sources:
    - work: kahhala
      at: 2/31
      for:
        - name
        - author
  review:
    status: model-labelled
