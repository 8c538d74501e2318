- id: tafsir-muqatil
  name:
    ar: تفسير مقاتل بن سليمان
    en: Tafsir Muqatil ibn Sulayman
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - تفسير مقاتل
  editions:
    - shamela: 23614
  review:
    status: model-labelled
