- id: al-basira-fi-al-dawa-ila-allah
  name:
    ar: البصيرة في الدعوة إلى الله
    en: al-Basira fi al-Da'wa ila Allah
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30916
  review:
    status: model-labelled
