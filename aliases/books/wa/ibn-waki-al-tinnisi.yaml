- id: al-munsif-li-al-sariq-wa-al-masruq-minhu
  name:
    ar: المنصف للسارق والمسروق منه
    en: al-Munsif li-l-Sariq wa-l-Masruq minhu
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 31373
      editor: عمر خليفة بن إدريس
      publisher: جامعة قاريونس
      year: 1994 CE
  relations:
    study-of:
      - diwan-al-mutanabbi
  ids:
    openiti: 0393IbnWakicTinnisi.MunsifLiSariq
  sources:
    - work: openiti
      at: 0393IbnWakicTinnisi.MunsifLiSariq
      for:
        - author
  review:
    status: model-labelled
