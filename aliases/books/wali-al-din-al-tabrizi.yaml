- id: mishkat-al-masabih
  name:
    ar: مشكاة المصابيح
    en: Mishkat al-Masabih
  genres:
    - hadith-collections
  prominence: 5
  aliases:
    short-title:
      - المشكاة
    popular-name:
      - مشكاة شريف
    english-gloss:
      - The Niche of Lamps
  editions:
    - shamela: 8360
  relations:
    continuation-of:
      - masabih-al-sunna
  note: An enlarged and sourced reworking of al-Baghawi's Masabih al-Sunna.
  review:
    status: model-labelled
