- id: tashih-al-fasih-wa-sharhuhu
  name:
    ar: تصحيح الفصيح وشرحه
    en: Tashih al-Fasih wa-Sharhuhu
  genres:
    - philology
  prominence: 2
  aliases:
    short-title:
      - تصحيح الفصيح
  editions:
    - shamela: 14443
      editor: محمد بدوي المختون
      publisher: المجلس الأعلى للشؤون الإسلامية
      place: القاهرة
      year: 1419/1998
  relations:
    commentary-on:
      - fasih-thalab
  ids:
    openiti: 0347IbnDurustawayh.TashihFasih
  sources:
    - work: openiti
      at: 0347IbnDurustawayh.TashihFasih
      for:
        - author
    - work: shamela
      at: "14443"
      for:
        - name
        - author
  review:
    status: model-labelled
