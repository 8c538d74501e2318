- id: ithaf-alam-al-nas
  name:
    ar: إتحاف أعلام الناس بجمال أخبار حاضرة مكناس
    en: Ithaf A'lam al-Nas
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 18294
  review:
    status: model-labelled
