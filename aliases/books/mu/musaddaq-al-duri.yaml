- id: riwayat-sahih-muslim-min-tariq-ibn-mahan
  name:
    ar: رواية صحيح مسلم من طريق ابن ماهان مقارنة برواية ابن سفيان
    en: Riwayat Sahih Muslim min Tariq Ibn Mahan
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 13554
      year: 1432/2010
  relations:
    study-of:
      - sahih-muslim
  review:
    status: model-labelled
