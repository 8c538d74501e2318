- id: al-aghani
  name:
    ar: كتاب الأغاني
    en: Kitab al-Aghani
  genres:
    - literature
    - poetry
  prominence: 4
  aliases:
    english-gloss:
      - The Book of Songs
  review:
    status: model-labelled

- id: maqatil-al-talibiyyin
  name:
    ar: مقاتل الطالبيين
    en: Maqatil al-Talibiyyin
  genres:
    - history
    - biography
  prominence: 3
  editions:
    - shamela: 12404
  review:
    status: model-labelled
