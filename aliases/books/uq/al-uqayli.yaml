- id: al-duafa-al-uqayli
  name:
    ar: الضعفاء الكبير
    en: al-Du'afa al-Kabir
    translit: al-Ḍuʻafāʼ al-kabīr
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الضعفاء
  editions:
    - shamela: 13041
  ids:
    openiti: 0322AbuJacfarCuqayli.DucafaKabir
  review:
    status: model-labelled
