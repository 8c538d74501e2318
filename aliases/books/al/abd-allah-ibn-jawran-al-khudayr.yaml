- id: ma-qalahu-al-thaqalan-fi-awliya-al-rahman
  name:
    ar: ما قاله الثقلان في أولياء الرحمن
    en: Ma Qalahu al-Thaqalan fi Awliya al-Rahman
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30281
      editor: راشد بن سعد الراشد
      publisher: مبرة الآل والأصحاب
      place: الكويت
      year: 1432/2011
  review:
    status: model-labelled
