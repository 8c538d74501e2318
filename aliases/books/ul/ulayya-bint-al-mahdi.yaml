- id: diwan-ulayya-bint-al-mahdi
  name:
    ar: ديوان علية بنت المهدي
    en: Diwan Ulayya bint al-Mahdi
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 7/267
      for:
        - author
  review:
    status: model-labelled
