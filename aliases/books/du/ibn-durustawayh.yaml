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
  relations:
    commentary-on:
      - fasih-thalab
  ids:
    openiti: 0347IbnDurustawayh.TashihFasih
  review:
    status: model-labelled
