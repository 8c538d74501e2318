- id: diwan-baha-al-din-zuhayr
  name:
    ar: ديوان بهاء الدين زهير
    en: Diwan Baha al-Din Zuhayr
  genres:
    - poetry
  prominence: 2
  aliases:
    popular-name:
      - ديوان البهاء زهير
  review:
    status: model-labelled
