- id: rihlat-al-sirafi
  name:
    ar: رحلة السيرافي
    en: Rihlat al-Sirafi
  genres:
    - geography
  prominence: 2
  aliases:
    popular-name:
      - أخبار الصين والهند
    english-title:
      - Accounts of China and India
  editions:
    - shamela: 11269
  ids:
    openiti: 0330AbuZaydSirafi.Rihla
  review:
    status: model-labelled
