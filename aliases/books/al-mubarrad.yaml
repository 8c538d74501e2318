- id: al-kamil-al-mubarrad
  name:
    ar: الكامل في اللغة والأدب
    en: al-Kamil fi al-Lugha wa al-Adab
  genres:
    - literature
    - philology
  prominence: 4
  aliases:
    short-title:
      - الكامل
      - الكامل في الأدب
  editions:
    - shamela: 8505
  review:
    status: model-labelled

- id: al-muqtadab
  name:
    ar: المقتضب
    en: al-Muqtadab
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 6965
  review:
    status: model-labelled
