- id: al-ayn-wa-al-athar
  name:
    ar: العين والأثر في عقائد أهل الأثر
    en: al-Ayn wa-l-Athar
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 8518
      editor: عصام رواس قلعجي
      publisher: دار المأمون للتراث
  ids:
    openiti: 1071IbnFaqihFussaBacliDimashqi.CaynWaAthar
  review:
    status: model-labelled
