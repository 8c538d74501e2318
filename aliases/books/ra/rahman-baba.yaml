- id: diwan-rahman-baba
  name:
    ar: ديوان رحمن بابا
    en: Diwan Rahman Baba
  language: ps
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
