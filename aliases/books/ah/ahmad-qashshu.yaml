- id: taammulat-fi-al-suwar-wa-al-ayat
  name:
    ar: تأملات في السور والآيات
    en: Ta'ammulat fi al-Suwar wa-l-Ayat
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 100
      year: 1440
  review:
    status: model-labelled

- id: taammulat-fi-ruya-yusuf
  name:
    ar: تأملات في رؤيا يوسف
    en: Ta'ammulat fi Ru'ya Yusuf
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 109
      year: 1435
  review:
    status: model-labelled
