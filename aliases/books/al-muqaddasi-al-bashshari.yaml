- id: ahsan-al-taqasim
  name:
    ar: أحسن التقاسيم في معرفة الأقاليم
    en: Ahsan al-Taqasim
  genres:
    - geography
  prominence: 3
  aliases:
    short-title:
      - أحسن التقاسيم
    english-title:
      - The Best Divisions for Knowledge of the Regions
  editions:
    - shamela: 23696
  review:
    status: model-labelled
