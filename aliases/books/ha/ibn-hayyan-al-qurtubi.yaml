- id: al-muqtabis
  name:
    ar: المقتبس من أنباء أهل الأندلس
    en: al-Muqtabis
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - المقتبس
  editions:
    - shamela: 16439
  ids:
    openiti: 0469IbnHayyanQurtubi.Muqtabas
  review:
    status: model-labelled
