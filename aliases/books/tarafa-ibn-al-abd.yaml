- id: diwan-tarafa
  name:
    ar: ديوان طرفة بن العبد
    en: Diwan Tarafa ibn al-Abd
  genres:
    - poetry
  prominence: 3
  aliases:
    short-title:
      - ديوان طرفة
  editions:
    - shamela: 36422
  review:
    status: model-labelled
