- id: al-harim-al-siyasi
  name:
    ar: الحريم السياسي
    en: al-Harim al-Siyasi
  language: fr
  genres:
    - general
  prominence: 2
  aliases:
    english-title:
      - The Veil and the Male Elite
  translations:
    - language: fr
      title: Le harem politique
  review:
    status: model-labelled
