- id: ghayat-al-itqan
  name:
    ar: غاية الإتقان في تدبير بدن الإنسان
    en: Ghayat al-Itqan
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
