- id: diwan-yunus-emre
  name:
    ar: ديوان يونس إمره
    en: Diwan Yunus Emre
  genres:
    - poetry
    - sufism
  prominence: 3
  aliases:
    popular-name:
      - Yunus Emre Divanı
  review:
    status: model-labelled
