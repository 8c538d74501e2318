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
  review:
    status: model-labelled
