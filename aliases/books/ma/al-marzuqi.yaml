- id: sharh-diwan-al-hamasa-al-marzuqi
  name:
    ar: شرح ديوان الحماسة
    en: Sharh Diwan al-Hamasa
    translit: Sharḥ Dīwān al-Ḥamāsah
  genres:
    - poetry
  prominence: 3
  aliases:
    short-title:
      - شرح الحماسة
  editions:
    - shamela: 26536
      publisher: دار الكتب العلمية
  relations:
    commentary-on:
      - diwan-al-hamasa
  ids:
    openiti: 0421IbnMuhammadMarzuqi.SharhDiwanHamasa
  review:
    status: model-labelled

- id: amali-al-marzuqi
  name:
    ar: أمالي المرزوقي
    en: Amali al-Marzuqi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 722
  ids:
    openiti: 0421IbnMuhammadMarzuqi.AmaliMarzuqi
  review:
    status: model-labelled

- id: al-azmina-wa-al-amkina
  name:
    ar: الأزمنة والأمكنة
    en: al-Azmina wa-l-Amkina
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 11469
      publisher: دار الكتب العلمية
  ids:
    openiti: 0421IbnMuhammadMarzuqi.AzminaWaAmkina
  review:
    status: model-labelled
