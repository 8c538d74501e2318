- id: mafatih-al-ulum
  name:
    ar: مفاتيح العلوم
    en: Mafatih al-Ulum
  genres:
    - compendia
    - dictionaries
  prominence: 3
  aliases:
    english-gloss:
      - Keys of the Sciences
  editions:
    - shamela: 12077
  review:
    status: model-labelled
