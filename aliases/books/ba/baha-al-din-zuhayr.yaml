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
  sources:
    - work: hadiyya
      at: 1/375
      for:
        - author
    - work: kahhala
      at: 4/187
      for:
        - author
  review:
    status: model-labelled
