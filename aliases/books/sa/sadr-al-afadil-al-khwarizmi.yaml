- id: al-takhmir-sharh-al-mufassal
  name:
    ar: التخمير شرح المفصل في صنعة الإعراب
    en: al-Takhmir Sharh al-Mufassal
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - التخمير
  editions:
    - shamela: 1011
  relations:
    commentary-on:
      - al-mufassal
  review:
    status: model-labelled
