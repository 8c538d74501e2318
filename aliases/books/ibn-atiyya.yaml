- id: al-muharrar-al-wajiz
  name:
    ar: المحرر الوجيز في تفسير الكتاب العزيز
    en: al-Muharrar al-Wajiz
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - المحرر الوجيز
    popular-name:
      - تفسير ابن عطية
  editions:
    - shamela: 23632
  review:
    status: model-labelled
