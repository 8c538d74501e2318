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
      year: 1420/1999
  ids:
    openiti: 1080IbnMuhammadBayquniDimashqi.ManzumaBayquniyya
  sources:
    - work: kahhala
      at: 5/44
      for:
        - author
    - work: zirikli
      at: البيقوني
      for:
        - author
  review:
    status: model-labelled
