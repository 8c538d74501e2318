- id: al-ihata
  name:
    ar: الإحاطة في أخبار غرناطة
    en: al-Ihata fi Akhbar Gharnata
  genres:
    - biography
    - history
  prominence: 3
  aliases:
    short-title:
      - الإحاطة
  editions:
    - shamela: 11682
  review:
    status: model-labelled
