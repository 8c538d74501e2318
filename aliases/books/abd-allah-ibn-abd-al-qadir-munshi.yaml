- id: hikayat-abd-allah
  name:
    ar: حكاية عبد الله
    en: Hikayat Abd Allah
  language: ms
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
