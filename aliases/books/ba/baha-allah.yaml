- id: al-kitab-al-aqdas
  name:
    ar: الكتاب الأقدس
    en: al-Kitab al-Aqdas
  genres:
    - sects
  prominence: 2
  aliases:
    english-title:
      - The Most Holy Book
  review:
    status: model-labelled

- id: kitab-al-iqan
  name:
    ar: كتاب الإيقان
    en: Kitab al-Iqan
  language: fa
  genres:
    - sects
  prominence: 2
  aliases:
    english-title:
      - The Book of Certitude
  review:
    status: model-labelled
