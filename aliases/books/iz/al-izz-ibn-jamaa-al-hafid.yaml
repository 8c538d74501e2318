- id: al-ghurar-wa-al-durar-fi-sirat-khayr-al-bashar
  name:
    ar: الغرر والدرر في سيرة خير البشر
    en: al-Ghurar wa-l-Durar fi Sirat Khayr al-Bashar
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 681
  ids:
    openiti: 0819CizzDinIbnJamaca.GhurarWaDurar
  review:
    status: model-labelled
