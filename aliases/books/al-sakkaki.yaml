- id: miftah-al-ulum
  name:
    ar: مفتاح العلوم
    en: Miftah al-Ulum
  genres:
    - rhetoric
    - grammar
  prominence: 3
  aliases:
    english-gloss:
      - The Key to the Sciences
  editions:
    - shamela: 26581
  review:
    status: model-labelled
