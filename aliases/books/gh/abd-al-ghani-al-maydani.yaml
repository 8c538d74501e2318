- id: al-lubab-fi-sharh-al-kitab
  name:
    ar: اللباب في شرح الكتاب
    en: al-Lubab fi Sharh al-Kitab
    translit: al-Lubāb fī sharḥ al-Kitāb
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - اللباب
  editions:
    - shamela: 21496
      editor: محمد محيي الدين عبد الحميد
      publisher: المكتبة العلمية
      volumes: 4
  relations:
    commentary-on:
      - mukhtasar-al-quduri
  ids:
    openiti: 1298IbnTalibDimashqiMaydani.LubabFiSharhKitab
  sources:
    - work: kahhala
      at: 5/274
      for:
        - author
  review:
    status: model-labelled

- id: sharh-al-tahawiyya-al-maydani
  name:
    ar: شرح العقيدة الطحاوية
    en: Sharh al-Aqida al-Tahawiyya
    translit: Sharḥ al-ʻAqīdah al-Ṭaḥāwīyah
  genres:
    - creed
  prominence: 3
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  sources:
    - work: kahhala
      at: 5/274
      for:
        - author
  review:
    status: model-labelled
