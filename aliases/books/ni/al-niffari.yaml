- id: al-mawaqif-wa-al-mukhatabat
  name:
    ar: المواقف والمخاطبات
    en: al-Mawaqif wa-l-Mukhatabat
    translit: al-Mawāqif wa-al-mukhāṭabāt
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - المواقف
    english-gloss:
      - The Book of Standings
      - Spiritual Stayings and Addresses
  translations:
    - language: fr
      title: Le Livre des stations
  sources:
    - work: kahhala
      at: 10/125
      for:
        - name
        - author
  review:
    status: model-labelled
