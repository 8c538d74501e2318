- id: badhl-al-majhud-fi-ifham-al-yahud
  name:
    ar: بذل المجهود في إفحام اليهود
    en: Badhl al-Majhud fi Ifham al-Yahud
  genres:
    - sects
    - creed
  prominence: 2
  aliases:
    short-title:
      - إفحام اليهود
  editions:
    - shamela: 6529
      editor: محمد عبد الله الشرقاوي
      publisher: دار الجيل
      place: بيروت
      year: 1410/1990
    - shamela: 10719
      editor: عبد الوهاب طويلة
      publisher: دار القلم
      place: دمشق
      year: 1410/1989
      volumes: 1
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0570IbnYahyaSamawalMaghribi.IfhamYahud
  sources:
    - work: kahhala
      at: 4/281
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-maqsud
  name:
    ar: غاية المقصود في الرد على النصارى واليهود
    en: Ghayat al-Maqsud
  genres:
    - sects
    - creed
  prominence: 1
  editions:
    - shamela: 12757
      editor: إمام حنفي سيد عبد الله
      publisher: دار الآفاق العربية
      place: القاهرة
      year: 1427/2006
  ids:
    openiti: 0570IbnYahyaSamawalMaghribi.GhayatMaqsud
  sources:
    - work: openiti
      at: 0570IbnYahyaSamawalMaghribi.GhayatMaqsud
      for:
        - author
    - work: shamela
      at: "12757"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahir-fi-al-jabr
  name:
    ar: الباهر في الجبر
    en: al-Bahir fi al-Jabr
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled

- id: nuzhat-al-ashab
  name:
    ar: نزهة الأصحاب في معاشرة الأحباب
    en: Nuzhat al-Ashab fi Mu'asharat al-Ahbab
    translit: Nuzhat al-aṣḥāb fī muʻāsharat al-aḥbāb
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1940
      for:
        - name
        - author
    - work: hadiyya
      at: 1/410
      for:
        - name
        - author
    - work: kahhala
      at: 4/281
      for:
        - name
        - author
    - work: tdv
      at: semevel-el-magribi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mufid-al-awsat
  name:
    ar: المفيد الأوسط
    en: al-Mufid al-Awsat
    translit: al-Mufīd al-awsaṭ
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/410
      for:
        - name
        - author
    - work: idah
      at: 2/335
      for:
        - name
        - author
    - work: kahhala
      at: 4/281
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kafi-fi-hisab-al-dirham-wa-al-dinar
  name:
    ar: الكافي في حساب الدرهم والدينار
    en: al-Kafi fi Hisab al-Dirham wa-l-Dinar
    translit: al-Kāfī fī ḥisāb al-dirham wa-al-dīnār
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1377
      for:
        - name
        - author
    - work: hadiyya
      at: 1/409
      for:
        - name
        - author
  review:
    status: model-labelled
