- id: al-majisti
  name:
    ar: المجسطي
    en: al-Majisti
    translit: al-Majisṭī
  language: el
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    english-title:
      - Almagest
  translations:
    - language: fr
      title: Almageste
    - language: ru
      title: Альмагест
  review:
    status: model-labelled

- id: al-maqalat-al-arba
  name:
    ar: المقالات الأربع
    en: al-Maqalat al-Arba
  language: el
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-title:
      - Tetrabiblos
  review:
    status: model-labelled
