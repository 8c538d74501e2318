- id: nihayat-al-muhtaj
  name:
    ar: نهاية المحتاج إلى شرح المنهاج
    en: Nihayat al-Muhtaj
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - نهاية المحتاج
  editions:
    - shamela: 3565
  relations:
    commentary-on:
      - minhaj-al-talibin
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
  relations:
    commentary-on:
      - al-zubad
  review:
    status: model-labelled
