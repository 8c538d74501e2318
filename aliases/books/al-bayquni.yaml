- id: al-bayquniyya
  name:
    ar: المنظومة البيقونية
    en: al-Manzuma al-Bayquniyya
  genres:
    - hadith-sciences
  prominence: 4
  aliases:
    short-title:
      - البيقونية
    popular-name:
      - متن البيقونية
      - منظومة البيقوني
  editions:
    - shamela: 8567
  review:
    status: model-labelled
