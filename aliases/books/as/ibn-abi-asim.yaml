- id: al-sunna-ibn-abi-asim
  name:
    ar: السنة
    en: al-Sunna
    translit: al-Sunnah
  genres:
    - creed
    - hadith-collections
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 12051
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      year: 1400/1980
      volumes: 2
      canonical: true
      reason: Includes al-Albani's notes, Zilal al-Janna, with which it is usually cited.
    - shamela: 5930
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1400
      volumes: 2
  ids:
    openiti: 0287IbnAbiCasim.Sunna
  sources:
    - work: kashf
      at: 2/1425
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahad-wa-al-mathani
  name:
    ar: الآحاد والمثاني
    en: al-Ahad wa-l-Mathani
  genres:
    - hadith-collections
    - biography
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 9196
      editor: باسم فيصل أحمد الجوابرة
      publisher: دار الراية
      place: الرياض
      year: 1411/1991
      volumes: 6
  ids:
    openiti: 0287IbnAbiCasim.AhadWaMathani
  sources:
    - work: openiti
      at: 0287IbnAbiCasim.AhadWaMathani
      for:
        - author
    - work: shamela
      at: "9196"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zuhd-ibn-abi-asim
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13026
      editor: عبد العلي عبد الحميد حامد
      publisher: دار الريان للتراث
      place: القاهرة
      year: 1408
  ids:
    openiti: 0287IbnAbiCasim.Zuhd
  sources:
    - work: shamela
      at: "13026"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-awail-ibn-abi-asim
  name:
    ar: الأوائل
    en: al-Awa'il
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13001
      editor: محمد بن ناصر العجمي
      publisher: دار الخلفاء للكتاب الإسلامي
      place: الكويت
  ids:
    openiti: 0287IbnAbiCasim.Awail
  sources:
    - work: zirikli
      at: ابن أبي عاصم
      for:
        - name
        - author
    - work: shamela
      at: "13001"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jihad-ibn-abi-asim
  name:
    ar: الجهاد
    en: al-Jihad
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13013
      editor: مساعد بن سليمان الراشد الحميد
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1409/1989
      volumes: 2
  review:
    status: model-labelled

- id: al-diyat-ibn-abi-asim
  name:
    ar: الديات
    en: al-Diyat
  genres:
    - hadith-collections
    - fiqh-topics
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13018
      publisher: إدارة القرآن والعلوم الإسلامية
      place: كراتشي
  sources:
    - work: zirikli
      at: ابن أبي عاصم
      for:
        - name
        - author
    - work: shamela
      at: "13018"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-salat-ala-al-nabi
  name:
    ar: الصلاة على النبي
    en: al-Salat ala al-Nabi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26823
      editor: حمدي عبد المجيد السلفي
      publisher: دار المأمون للتراث
      place: دمشق
      year: 1415/1995
  ids:
    openiti: 0287IbnAbiCasim.Salat
  sources:
    - work: shamela
      at: "26823"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mudhakkir-wa-al-tadhkir
  name:
    ar: المذكر والتذكير
    en: al-Mudhakkir wa-l-Tadhkir
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13062
      editor: ياسر خالد بن قاسم الردادي
      publisher: دار المنار
      place: الرياض
      year: 1413
  ids:
    openiti: 0287IbnAbiCasim.Mudhakkir
  sources:
    - work: openiti
      at: 0287IbnAbiCasim.Mudhakkir
      for:
        - author
    - work: shamela
      at: "13062"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: musnad-ibn-abi-asim
  name:
    ar: مسند ابن أبي عاصم
    en: Musnad Ibn Abi Asim
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kashf
      at: 2/1678
      for:
        - name
        - author
  review:
    status: model-labelled
