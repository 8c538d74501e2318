- id: ma-qalahu-al-thaqalan-fi-awliya-al-rahman
  name:
    ar: ما قاله الثقلان في أولياء الرحمن
    en: Ma Qalahu al-Thaqalan fi Awliya al-Rahman
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30281
  review:
    status: model-labelled
