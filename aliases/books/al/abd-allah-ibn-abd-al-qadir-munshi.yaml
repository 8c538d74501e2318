- id: hikayat-abd-allah
  name:
    ar: حكاية عبد الله
    en: Hikayat Abd Allah
  language: ms
  genres:
    - biography
  prominence: 2
  aliases:
    english-gloss:
      - The Autobiography of Munshi Abdullah
  review:
    status: model-labelled
