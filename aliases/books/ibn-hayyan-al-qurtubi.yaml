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
  review:
    status: model-labelled
