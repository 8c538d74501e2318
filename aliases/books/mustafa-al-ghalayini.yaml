- id: jami-al-durus-al-arabiyya
  name:
    ar: جامع الدروس العربية
    en: Jami al-Durus al-Arabiyya
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - جامع الدروس
  editions:
    - shamela: 3284
  review:
    status: model-labelled
