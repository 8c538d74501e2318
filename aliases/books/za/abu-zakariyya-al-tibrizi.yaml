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
      publisher: إدارة الطباعة المنيرية
      year: 1352
      volumes: 1
  relations:
    commentary-on:
      - al-muallaqat
  ids:
    openiti: 0502IbnCaliTabriziShaybani.SharhQasaid
  sources:
    - work: hadiyya
      at: 2/519
      for:
        - author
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
      place: بيروت
  relations:
    commentary-on:
      - diwan-al-hamasa
  ids:
    openiti: 0502IbnCaliTabriziShaybani.DiwanHamasa
  sources:
    - work: kahhala
      at: 13/214
      for:
        - name
        - author
  review:
    status: model-labelled
