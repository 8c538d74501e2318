- id: ahsan-al-taqasim
  name:
    ar: أحسن التقاسيم في معرفة الأقاليم
    en: Ahsan al-Taqasim
    translit: Aḥsan al-taqāsīm fī maʻrifat al-aqālīm
  genres:
    - geography
  prominence: 3
  aliases:
    short-title:
      - أحسن التقاسيم
    english-title:
      - The Best Divisions for Knowledge of the Regions
    english-gloss:
      - The Best Divisions in the Knowledge of the Climes
      - Descriptio Imperii Moslemici
  translations:
    - language: fr
      title: La Meilleure Répartition pour la connaissance des provinces
  editions:
    - shamela: 23696
  ids:
    openiti: 0390Muqaddasi.AhsanTaqasim
  sources:
    - work: hadiyya
      at: 2/63
      for:
        - name
        - author
    - work: kahhala
      at: 8/238
      for:
        - name
        - author
  review:
    status: model-labelled
