- id: al-ghurar-wa-al-durar-fi-sirat-khayr-al-bashar
  name:
    ar: الغرر والدرر في سيرة خير البشر
    en: al-Ghurar wa-l-Durar fi Sirat Khayr al-Bashar
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 681
      editor: عدنان أبو زيد
      publisher: دار النوادر
      place: دمشق
      year: 1428/2007
  ids:
    openiti: 0819CizzDinIbnJamaca.GhurarWaDurar
  sources:
    - work: openiti
      at: 0819CizzDinIbnJamaca.GhurarWaDurar
      for:
        - author
    - work: shamela
      at: "681"
      for:
        - name
        - author
  review:
    status: model-labelled
