- id: al-muhit-al-burhani
  name:
    ar: المحيط البرهاني
    en: al-Muhit al-Burhani
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    full-title:
      - المحيط البرهاني في الفقه النعماني
  editions:
    - shamela: 10875
  review:
    status: model-labelled
