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
      volumes: 4
  ids:
    openiti: 0957ShihabDinRamli.FatawaRamli
  sources:
    - work: kahhala
      at: 1/224
      for:
        - author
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
      publisher: دار المنهاج
      place: بيروت
      year: 1430/2009
  relations:
    commentary-on:
      - al-zubad
  ids:
    openiti: 0957ShihabDinRamli.FathRahman
  sources:
    - work: idah
      at: 2/164
      for:
        - author
  review:
    status: model-labelled
