- id: diwan-majnun-layla
  name:
    ar: ديوان مجنون ليلى
    en: Diwan Majnun Layla
    translit: Dīwān Majnūn Laylá
  genres:
    - poetry
  prominence: 3
  translations:
    - language: fr
      title: Le Fou de Laylâ
  ids:
    openiti: 0068QaysMajnunLayla.Diwan
  sources:
    - work: hadiyya
      at: 1/836
      for:
        - author
    - work: kahhala
      at: 8/135
      for:
        - author
  review:
    status: model-labelled
