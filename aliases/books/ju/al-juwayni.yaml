- id: al-waraqat
  name:
    ar: الورقات
    en: al-Waraqat
    translit: al-Waraqāt
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    full-title:
      - الورقات في أصول الفقه
    popular-name:
      - متن الورقات
    english-gloss:
      - The Pages on the Principles of Jurisprudence
      - The Leaflets
  editions:
    - shamela: 6297
      editor: عبد اللطيف محمد العبد
  ids:
    openiti: 0478ImamHaramaynJuwayni.Waraqat
  sources:
    - work: kashf
      at: 2/2005
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-burhan-fi-usul-al-fiqh
  name:
    ar: البرهان في أصول الفقه
    en: al-Burhan fi Usul al-Fiqh
    translit: al-Burhān fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - البرهان
    english-gloss:
      - The Proof in the Principles of Jurisprudence
  editions:
    - shamela: 7439
      editor: صلاح بن محمد بن عويضة
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418/1997
      volumes: 2
  ids:
    openiti: 0478ImamHaramaynJuwayni.BurhanFiUsulFiqh
  sources:
    - work: kahhala
      at: 6/184
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-matlab
  name:
    ar: نهاية المطلب في دراية المذهب
    en: Nihayat al-Matlab
    translit: Nihāyat al-maṭlab fī dirāyat al-madhhab
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - نهاية المطلب
    english-gloss:
      - The End of the Quest in the Knowledge of the School
  editions:
    - shamela: 9851
      editor: عبد العظيم محمود الديب
      publisher: دار المنهاج
      year: 1428/2007
  relations:
    commentary-on:
      - mukhtasar-al-muzani
  ids:
    openiti: 0478ImamHaramaynJuwayni.NihayatMatlab
  sources:
    - work: kashf
      at: 2/1990
      for:
        - name
        - author
    - work: hadiyya
      at: 1/626
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghiyath-al-umam
  name:
    ar: غياث الأمم في التياث الظلم
    en: Ghiyath al-Umam
    translit: Ghiyāth al-umam fī iltiyāth al-ẓulam
  genres:
    - governance
  prominence: 3
  aliases:
    short-title:
      - غياث الأمم
    popular-name:
      - الغياثي
  editions:
    - shamela: 8323
      editor: عبد العظيم الديب
      publisher: مكتبة إمام الحرمين
      year: 1401
  ids:
    openiti: 0478ImamHaramaynJuwayni.GhiyathUmam
  sources:
    - work: kashf
      at: 2/1213
      for:
        - author
    - work: hadiyya
      at: 1/626
      for:
        - author
  review:
    status: model-labelled

- id: al-talkhis-fi-usul-al-fiqh
  name:
    ar: التلخيص في أصول الفقه
    en: al-Talkhis fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 6323
      editor: عبد الله جولم النبالي وبشير أحمد العمري
      publisher: دار البشائر الإسلامية
      place: بيروت
      volumes: 3
  relations:
    abridgement-of:
      - al-taqrib-wa-al-irshad
  ids:
    openiti: 0478ImamHaramaynJuwayni.TalkhisFiUsulFiqh
  sources:
    - work: kashf
      at: 1/380
      for:
        - author
  review:
    status: model-labelled

- id: luma-al-adilla-al-juwayni
  name:
    ar: لمع الأدلة في قواعد عقائد أهل السنة والجماعة
    en: Luma al-Adilla
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - لمع الأدلة
  editions:
    - shamela: 6398
      editor: فوقية حسين محمود
      publisher: عالم الكتب
      year: 1407/1987
  ids:
    openiti: 0478ImamHaramaynJuwayni.LamcAdilla
  sources:
    - work: kashf
      at: 2/1561
      for:
        - author
    - work: hadiyya
      at: 1/626
      for:
        - author
  review:
    status: model-labelled

- id: al-irshad-al-juwayni
  name:
    ar: الإرشاد إلى قواطع الأدلة في أصول الاعتقاد
    en: al-Irshad ila Qawati al-Adilla
    translit: al-Irshād ilá qawāṭiʻ al-adillah fī uṣūl al-iʻtiqād
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - الإرشاد
      - الإرشاد إلى قواطع الأدلة
    english-title:
      - A Guide to Conclusive Proofs for the Principles of Belief
  translations:
    - language: tr
      title: İnanç Esasları Kılavuzu
  sources:
    - work: kahhala
      at: 6/184
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ijtihad-al-juwayni
  name:
    ar: الاجتهاد
    en: al-Ijtihad
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 6352
      editor: عبد الحميد أبو زنيد
      publisher: دار القلم
      year: 1408
  relations:
    part-of:
      - al-talkhis-fi-usul-al-fiqh
  sources:
    - work: shamela
      at: "6352"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shamil-fi-usul-al-din
  name:
    ar: الشامل في أصول الدين
    en: al-Shamil fi Usul al-Din
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 6/184
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqida-al-nizamiyya
  name:
    ar: العقيدة النظامية
    en: al-Aqida al-Nizamiyya
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1159
      for:
        - name
        - author
    - work: hadiyya
      at: 1/626
      for:
        - name
        - author
  review:
    status: model-labelled

- id: madarik-al-uqul
  name:
    ar: مدارك العقول
    en: Madarik al-Uqul
    translit: Madārik al-ʻuqūl
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1641
      for:
        - name
        - author
    - work: hadiyya
      at: 1/626
      for:
        - name
        - author
    - work: kahhala
      at: 6/184
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghunyat-al-mustarshidin
  name:
    ar: غنية المسترشدين في الخلاف
    en: Ghunyat al-Mustarshidin fi al-Khilaf
    translit: Ghunyat al-mustarshidīn fī al-khilāf
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1212
      for:
        - name
        - author
    - work: hadiyya
      at: 1/626
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asalib-fi-al-khilaf
  name:
    ar: الأساليب في الخلاف
    en: al-Asalib fi al-Khilaf
    translit: al-Asālīb fī al-khilāf
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/75
      for:
        - name
        - author
    - work: hadiyya
      at: 1/626
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mughith-al-khalq-fi-tarjih-al-qawl-al-haqq
  name:
    ar: مغيث الخلق في ترجيح القول الحق
    en: Mughith al-Khalq fi Tarjih al-Qawl al-Haqq
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - مغيث الخلق
  sources:
    - work: hadiyya
      at: 1/626
      for:
        - name
        - author
    - work: kashf
      at: 2/1754
      for:
        - name
        - author
  review:
    status: model-labelled
