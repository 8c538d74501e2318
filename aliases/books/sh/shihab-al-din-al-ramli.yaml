- id: fatawa-al-ramli
  name:
    ar: فتاوى الرملي
    en: Fatawa al-Ramli
    translit: Fatāwá al-Ramlī
  genres:
    - fatwas
    - shafii-fiqh
  prominence: 3
  editions:
    - shamela: 21623
      publisher: المكتبة الإسلامية
  ids:
    openiti: 0957ShihabDinRamli.FatawaRamli
  review:
    status: model-labelled

- id: fath-al-rahman-bi-sharh-zubad-ibn-raslan
  name:
    ar: فتح الرحمن بشرح زبد ابن رسلان
    en: Fath al-Rahman bi-Sharh Zubad Ibn Raslan
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 32197
  relations:
    commentary-on:
      - al-zubad
  ids:
    openiti: 0957ShihabDinRamli.FathRahman
  review:
    status: model-labelled
