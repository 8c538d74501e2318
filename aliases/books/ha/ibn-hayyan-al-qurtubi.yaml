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
      editor: محمود علي مكي
      publisher: المجلس الأعلى للشؤون الإسلامية
      place: القاهرة
      year: 1390
  ids:
    openiti: 0469IbnHayyanQurtubi.Muqtabas
  sources:
    - work: hadiyya
      at: 1/341
      for:
        - author
    - work: kahhala
      at: 4/88
      for:
        - author
  review:
    status: model-labelled
