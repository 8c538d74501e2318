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

- id: hashiya-ala-asna-al-matalib-li-shihab-al-din-al-ramli
  name:
    ar: حاشية على أسنى المطالب لشهاب الدين الرملي
    en: Hashiya ala Asna al-Matalib li-Shihab al-Din al-Ramli
    translit: Ḥāshiyah ʻalá Asná al-maṭālib li-Shihāb al-Dīn al-Ramlī
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    gloss-on:
      - asna-al-matalib-al-ansari
  ids:
    openiti: 0957ShihabDinRamli.HashiyaCalaAsnaMatalib
  sources:
    - work: openiti
      at: 0957ShihabDinRamli.HashiyaCalaAsnaMatalib
      for:
        - name
        - author
  review:
    status: model-labelled
