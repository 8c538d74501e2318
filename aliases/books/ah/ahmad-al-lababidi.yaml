- id: al-lataif-fi-al-lugha
  name:
    ar: اللطائف في اللغة
    en: al-Lata'if fi al-Lugha
  genres:
    - dictionaries
  prominence: 1
  aliases:
    popular-name:
      - معجم أسماء الأشياء
  editions:
    - shamela: 7057
      publisher: دار الفضيلة
      place: القاهرة
      volumes: 1
  ids:
    openiti: 1318AhmadDimashqi.MucjamAsmaAshya
  review:
    status: model-labelled
