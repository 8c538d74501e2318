- id: al-bayquniyya
  name:
    ar: المنظومة البيقونية
    en: al-Manzuma al-Bayquniyya
    translit: al-Manẓūmah al-Bayqūnīyah
  genres:
    - hadith-sciences
  prominence: 4
  aliases:
    short-title:
      - البيقونية
    popular-name:
      - متن البيقونية
      - منظومة البيقوني
    english-gloss:
      - The Poem of al-Bayquni
  editions:
    - shamela: 8567
      publisher: دار المغني
  ids:
    openiti: 1080IbnMuhammadBayquniDimashqi.ManzumaBayquniyya
  review:
    status: model-labelled
