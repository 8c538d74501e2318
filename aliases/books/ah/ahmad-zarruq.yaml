- id: qawaid-al-tasawwuf
  name:
    ar: قواعد التصوف
    en: Qawa'id al-Tasawwuf
    translit: Qawāʻid al-taṣawwuf
  genres:
    - sufism
  prominence: 3
  aliases:
    english-gloss:
      - The Principles of Sufism
  review:
    status: model-labelled

- id: sharh-al-risala-zarruq
  name:
    ar: شرح زروق على متن الرسالة
    en: Sharh Zarruq ala Matn al-Risala
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    popular-name:
      - شرح زروق على الرسالة
  editions:
    - shamela: 14556
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  ids:
    openiti: 0899ZarruqShihabDinFasi.SharhZarruqCalaMatnRisala
  review:
    status: model-labelled

- id: uddat-al-murid-al-sadiq
  name:
    ar: عدة المريد الصادق
    en: Uddat al-Murid al-Sadiq
  genres:
    - sufism
  prominence: 2
  editions:
    - shamela: 123663
  ids:
    openiti: 0899ZarruqShihabDinFasi.CuddatMurid
  review:
    status: model-labelled

- id: al-nasiha-al-kafiya
  name:
    ar: النصيحة الكافية لمن خصه الله بالعافية
    en: al-Nasiha al-Kafiya
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 258
  ids:
    openiti: 0899ZarruqShihabDinFasi.NasihaKafiya
  review:
    status: model-labelled
