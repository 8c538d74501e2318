- id: al-basira-fi-al-dawa-ila-allah
  name:
    ar: البصيرة في الدعوة إلى الله
    en: al-Basira fi al-Da'wa ila Allah
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30916
      publisher: دار الإمام مالك
      place: أبو ظبي
      year: 1426/2005
      volumes: 1
  review:
    status: model-labelled
