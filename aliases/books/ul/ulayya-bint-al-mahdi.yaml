- id: diwan-ulayya-bint-al-mahdi
  name:
    ar: ديوان علية بنت المهدي
    en: Diwan Ulayya bint al-Mahdi
  genres:
    - poetry
  prominence: 1
  review:
    status: model-labelled
