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

- id: kashf-al-iltibas-amma-awradahu-al-bukhari
  name:
    ar: كشف الالتباس عما أورده البخاري على بعض الناس
    en: Kashf al-Iltibas amma Awradahu al-Bukhari ala Ba'd al-Nas
    translit: Kashf al-iltibās ʻammā awradahu al-Bukhārī ʻalá baʻḍ al-nās
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 5/274
      for:
        - author
      says:
        name: كشف الالتباس فيما أورده البخاري على بعض الناس
    - work: tdv
      at: meydani-abdulgani-b-talib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: isaf-al-muridin
  name:
    ar: إسعاف المريدين لإقامة فرائض الدين
    en: Is'af al-Muridin li-Iqamat Fara'id al-Din
    translit: Isʻāf al-murīdīn li-iqāmat farāʼiḍ al-dīn
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 5/274
      for:
        - author
    - work: tdv
      at: meydani-abdulgani-b-talib
      for:
        - name
        - author
  review:
    status: model-labelled
