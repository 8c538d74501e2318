- id: al-ishaa-li-ashrat-al-saa
  name:
    ar: الإشاعة لأشراط الساعة
    en: al-Isha'a li-Ashrat al-Sa'a
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 132618
      editor: محمد زكريا الكاندهلوي
      publisher: دار المنهاج
      place: جدة
      year: 1426/2005
  ids:
    openiti: 1103IbnCabdRasulBarzanji.Ishaca
  sources:
    - work: hadiyya
      at: 2/302
      for:
        - author
    - work: kahhala
      at: 9/308
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-talib-li-iman-abi-talib
  name:
    ar: بغية الطالب لإيمان أبي طالب
    en: Bughyat al-Talib li-Iman Abi Talib
    translit: Bughyat al-ṭālib li-īmān Abī Ṭālib
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/303
      for:
        - name
        - author
    - work: kahhala
      at: 9/308
      for:
        - name
        - author
    - work: tdv
      at: berzenci
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anhar-al-salsabil
  name:
    ar: أنهار السلسبيل
    en: Anhar al-Salsabil
    translit: Anhār al-salsabīl
  genres:
    - tafsir
  prominence: 1
  relations:
    commentary-on:
      - tafsir-al-baydawi
  sources:
    - work: hadiyya
      at: 2/303
      for:
        - name
        - author
    - work: idah
      at: 1/148
      for:
        - name
        - author
    - work: kahhala
      at: 9/308
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khalis-al-talkhis
  name:
    ar: خالص التلخيص
    en: Khalis al-Talkhis
    translit: Khāliṣ al-Talkhīṣ
  genres:
    - rhetoric
  prominence: 1
  relations:
    abridgement-of:
      - talkhis-al-miftah
  sources:
    - work: hadiyya
      at: 2/303
      for:
        - name
        - author
    - work: idah
      at: 1/426
      for:
        - name
        - author
    - work: kahhala
      at: 10/165
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirqat-al-suud-fi-tafsir-awail-al-uqud
  name:
    ar: مرقاة الصعود في تفسير أوائل العقود
    en: Mirqat al-Su'ud fi Tafsir Awa'il al-Uqud
    translit: Mirqāt al-ṣuʻūd fī tafsīr awāʼil al-ʻUqūd
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/303
      for:
        - author
      says:
        name: مرقاة الصعود في التقسيم أوائل العقود
    - work: idah
      at: 2/468
      for:
        - name
        - author
    - work: kahhala
      at: 10/165
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ighara-al-musabbiha
  name:
    ar: الإغارة المصبحة على مانعي الإشارة بالمسبحة
    en: al-Ighara al-Musabbiha ala Mani'i al-Ishara bi-l-Musabbiha
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/303
      for:
        - name
        - author
    - work: idah
      at: 1/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rijl-al-tawus-fi-sharh-al-qamus
  name:
    ar: رجل الطاووس في شرح القاموس
    en: Rijl al-Tawus fi Sharh al-Qamus
  genres:
    - dictionaries
  prominence: 1
  relations:
    commentary-on:
      - al-qamus-al-muhit
  sources:
    - work: hadiyya
      at: 2/303
      for:
        - author
    - work: idah
      at: 1/549
      for:
        - author
  review:
    status: model-labelled

- id: al-daw-al-wahhaj-fi-qissat-al-isra-wa-l-miraj
  name:
    ar: الضوء الوهاج في قصة الإسراء والمعراج
    en: al-Daw al-Wahhaj fi Qissat al-Isra wa-l-Mi'raj
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/303
      for:
        - name
        - author
    - work: idah
      at: 2/75
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ayn-al-tasnim-fi-hukm-al-tasliya-wa-l-taslim
  name:
    ar: عين التسنيم في حكم التصلية والتسليم
    en: Ayn al-Tasnim fi Hukm al-Tasliya wa-l-Taslim
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/303
      for:
        - name
        - author
    - work: idah
      at: 2/131
      for:
        - name
        - author
  review:
    status: model-labelled
