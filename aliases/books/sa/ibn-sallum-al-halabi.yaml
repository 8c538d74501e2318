- id: ghayat-al-itqan
  name:
    ar: غاية الإتقان في تدبير بدن الإنسان
    en: Ghayat al-Itqan
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/424
      for:
        - name
        - author
    - work: kahhala
      at: 5/14
      for:
        - name
        - author
  review:
    status: model-labelled
