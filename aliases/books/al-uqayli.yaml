- id: al-duafa-al-uqayli
  name:
    ar: الضعفاء الكبير
    en: al-Du'afa al-Kabir
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الضعفاء
  editions:
    - shamela: 13041
  review:
    status: model-labelled
