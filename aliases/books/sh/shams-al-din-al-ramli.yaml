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
      place: بيروت
      year: 1404/1984
      volumes: 8
  relations:
    commentary-on:
      - minhaj-al-talibin
  ids:
    openiti: 1004ShamsDinRamli.NihayatMuhtaj
  sources:
    - work: hadiyya
      at: 2/261
      for:
        - name
        - author
    - work: kahhala
      at: 8/255
      for:
        - name
        - author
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
      place: بيروت
  relations:
    commentary-on:
      - al-zubad
  ids:
    openiti: 1004ShamsDinRamli.GhayatBayan
  sources:
    - work: idah
      at: 2/138
      for:
        - author
    - work: hadiyya
      at: 2/261
      for:
        - name
        - author
  review:
    status: model-labelled
