- id: sharh-al-qasaid-al-ashr
  name:
    ar: شرح القصائد العشر
    en: Sharh al-Qasa'id al-Ashr
  genres:
    - poetry
    - literature
  prominence: 2
  aliases:
    popular-name:
      - شرح المعلقات العشر
  editions:
    - shamela: 37488
  relations:
    commentary-on:
      - al-muallaqat
  ids:
    openiti: 0502IbnCaliTabriziShaybani.SharhQasaid
  review:
    status: model-labelled

- id: sharh-diwan-al-hamasa-al-tibrizi
  name:
    ar: شرح ديوان الحماسة
    en: Sharh Diwan al-Hamasa
  genres:
    - poetry
    - literature
  prominence: 2
  editions:
    - shamela: 6907
      publisher: دار القلم
  relations:
    commentary-on:
      - diwan-al-hamasa
  ids:
    openiti: 0502IbnCaliTabriziShaybani.DiwanHamasa
  review:
    status: model-labelled
