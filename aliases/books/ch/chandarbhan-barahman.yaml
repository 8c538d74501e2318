- id: diwan-chandarbhan-barahman
  name:
    ar: ديوان چندربهان برهمن
    en: Diwan Chandarbhan Barahman
    translit: Dīwān Chandarbhān Barahman
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_6901
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
