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

- id: al-matin-fi-tarikh-al-andalus
  name:
    ar: المتين في تاريخ الأندلس
    en: al-Matin fi Tarikh al-Andalus
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 4/88
      for:
        - author
    - work: hadiyya
      at: 1/341
      for:
        - author
    - work: kashf
      at: 2/1456
      for:
        - author
  review:
    status: model-labelled
