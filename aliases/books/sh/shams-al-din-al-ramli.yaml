- id: nihayat-al-muhtaj
  name:
    ar: نهاية المحتاج إلى شرح المنهاج
    en: Nihayat al-Muhtaj
    translit: Nihāyat al-muḥtāj ilá sharḥ al-Minhāj
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - نهاية المحتاج
  editions:
    - shamela: 3565
      publisher: دار الفكر
  relations:
    commentary-on:
      - minhaj-al-talibin
  ids:
    openiti: 1004ShamsDinRamli.NihayatMuhtaj
  review:
    status: model-labelled

- id: ghayat-al-bayan-al-ramli
  name:
    ar: غاية البيان شرح زبد ابن رسلان
    en: Ghayat al-Bayan Sharh Zubad Ibn Raslan
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - غاية البيان
  editions:
    - shamela: 6136
      publisher: دار المعرفة
  relations:
    commentary-on:
      - al-zubad
  ids:
    openiti: 1004ShamsDinRamli.GhayatBayan
  review:
    status: model-labelled
