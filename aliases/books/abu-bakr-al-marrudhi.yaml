- id: al-wara-al-marrudhi
  name:
    ar: الورع
    en: al-Wara
  genres:
    - piety
  prominence: 2
  aliases:
    popular-name:
      - الورع لأحمد بن حنبل
  editions:
    - shamela: 6785
  review:
    status: model-labelled
