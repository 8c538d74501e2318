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
      year: 1407/1987
  ids:
    openiti: 1071IbnFaqihFussaBacliDimashqi.CaynWaAthar
  sources:
    - work: shamela
      at: "8518"
      for:
        - name
        - author
  review:
    status: model-labelled
