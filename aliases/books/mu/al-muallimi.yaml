- id: al-tankil
  name:
    ar: التنكيل بما في تأنيب الكوثري من الأباطيل
    en: al-Tankil
    translit: al-Tankīl bi-mā fī Taʼnīb al-Kawtharī min al-abāṭīl
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - التنكيل
  editions:
    - shamela: 337
      publisher: دار عالم الفوائد
      year: 1434
      canonical: true
      reason: The text edited for the author's collected works.
    - shamela: 12767
      editor: محمد ناصر الدين الألباني وزهير الشاويش وعبد الرزاق حمزة
      publisher: المكتب الإسلامي
      year: 1406/1986
      volumes: 2
  relations:
    study-of:
      - tanib-al-khatib
  sources:
    - work: zirikli
      at: المعلمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anwar-al-kashifa
  name:
    ar: الأنوار الكاشفة لما في كتاب أضواء على السنة
    en: al-Anwar al-Kashifa
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - الأنوار الكاشفة
  editions:
    - shamela: 339
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
      canonical: true
      reason: The text edited for the author's collected works.
    - shamela: 9463
      publisher: المطبعة السلفية
      year: 1406/1986
  sources:
    - work: zirikli
      at: المعلمي
      for:
        - author
  review:
    status: model-labelled

- id: athar-abd-al-rahman-ibn-yahya-al-muallimi
  name:
    ar: آثار عبد الرحمن بن يحيى المعلمي اليماني
    en: Athar Abd al-Rahman ibn Yahya al-Mu'allimi
  genres:
    - compendia
  prominence: 2
  aliases:
    short-title:
      - آثار المعلمي
  editions:
    - shamela: 14381
  review:
    status: model-labelled

- id: ahkam-al-hadith-al-daif
  name:
    ar: أحكام الحديث الضعيف
    en: Ahkam al-Hadith al-Da'if
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 402
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: asila-wa-ajwiba-fi-al-muamalat
  name:
    ar: أسئلة وأجوبة في المعاملات
    en: As'ila wa-Ajwiba fi al-Mu'amalat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 454
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: usul-al-tashih-al-ilmi
  name:
    ar: أصول التصحيح العلمي
    en: Usul al-Tashih al-Ilmi
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 510
      publisher: دار عالم الفوائد
      canonical: true
      reason: The author's fair copy; the other row is his draft.
    - shamela: 513
      publisher: دار عالم الفوائد
  review:
    status: model-labelled

- id: anzam-lughawiyya
  name:
    ar: أنظام لغوية
    en: Anzam Lughawiyya
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 325
      editor: أسامة بن مسلم الحازمي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: irshad-al-amih
  name:
    ar: إرشاد العامه إلى معرفة الكذب وأحكامه
    en: Irshad al-Amih
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 485
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: ishkal-sarfi-wa-jawabuhu
  name:
    ar: إشكال صرفي وجوابه
    en: Ishkal Sarfi wa-Jawabuhu
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 503
      editor: أسامة بن مسلم الحازمي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: ishkalat-fi-al-jarh-wa-al-tadil
  name:
    ar: إشكالات في الجرح والتعديل
    en: Ishkalat fi al-Jarh wa-l-Ta'dil
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 393
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: iadat-al-salat
  name:
    ar: إعادة الصلاة
    en: I'adat al-Salat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 430
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: irab-qawlihi-taala-wa-an-laysa-li-al-insan
  name:
    ar: إعراب قوله تعالى وأن ليس للإنسان إلا ما سعى
    en: I'rab Qawlihi Ta'ala wa-an Laysa li-l-Insan
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 382
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: irab-qawlihi-an-kana-dha-mal
  name:
    ar: إعراب قوله أن كان ذا مال وبنين
    en: I'rab Qawlihi an Kana Dha Mal
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 383
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: irab-al-haqqa-ma-al-haqqa
  name:
    ar: إعراب الحاقة ما الحاقة ونحوه
    en: I'rab al-Haqqa ma al-Haqqa
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 385
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: ikhtisar-kitab-durrat-al-ghawwas
  name:
    ar: اختصار كتاب درة الغواص
    en: Ikhtisar Kitab Durrat al-Ghawwas
  role: abridger
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 507
      editor: أسامة بن مسلم الحازمي
      publisher: دار عالم الفوائد
      year: 1434
  relations:
    abridgement-of:
      - durrat-al-ghawwas
  review:
    status: model-labelled

- id: irtibat-al-ayat-fi-surat-al-baqara
  name:
    ar: ارتباط الآيات في سورة البقرة
    en: Irtibat al-Ayat fi Surat al-Baqara
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 374
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: irtibat-qawlihi-taala-hafizu-ala-al-salawat
  name:
    ar: ارتباط قوله تعالى حافظوا على الصلوات بما قبله وما بعده
    en: Irtibat Qawlihi Ta'ala Hafizu ala al-Salawat
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 375
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-ahadith-allati-istashhada-biha-muslim
  name:
    ar: الأحاديث التي استشهد بها مسلم في بحث الخلاف في اشتراط العلم باللقاء
    en: al-Ahadith allati Istashhada biha Muslim
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 395
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-islam-wa-al-tasir
  name:
    ar: الإسلام والتسعير ونحوه أو حول أجور العقار
    en: al-Islam wa-l-Tas'ir
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 455
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-istibsar-fi-naqd-al-akhbar
  name:
    ar: الاستبصار في نقد الأخبار
    en: al-Istibsar fi Naqd al-Akhbar
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 391
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-taqib-ala-tafsir-surat-al-fil
  name:
    ar: التعقيب على تفسير سورة الفيل للفراهي
    en: al-Ta'qib ala Tafsir Surat al-Fil
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 335
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-taliq-ala-al-arbain-fi-al-tasawwuf
  name:
    ar: التعليق على الأربعين في التصوف للسلمي
    en: al-Ta'liq ala al-Arba'in fi al-Tasawwuf
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 413
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-tafdil-bayna-al-khulafa-al-arbaa
  name:
    ar: التفضيل بين الخلفاء الأربعة
    en: al-Tafdil bayna al-Khulafa al-Arba'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 368
      editor: عدنان بن صفا خان البخاري
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-jihad-sanam-al-din
  name:
    ar: الجهاد سنام الدين
    en: al-Jihad Sanam al-Din
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 527
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-haja-ila-marifat-ilm-al-jarh-wa-al-tadil
  name:
    ar: الحاجة إلى معرفة علم الجرح والتعديل
    en: al-Haja ila Ma'rifat Ilm al-Jarh wa-l-Ta'dil
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 394
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-hukm-al-mashru-fi-al-talaq-al-majmu
  name:
    ar: الحكم المشروع في الطلاق المجموع
    en: al-Hukm al-Mashru fi al-Talaq al-Majmu
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 450
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-hanifiyya-wa-al-arab
  name:
    ar: الحنيفية والعرب
    en: al-Hanifiyya wa-l-Arab
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 362
      editor: عدنان بن صفا خان البخاري
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-radd-ala-hasan-al-dalii
  name:
    ar: الرد على حسن الضالعي
    en: al-Radd ala Hasan al-Dali'i
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 364
      editor: عدنان بن صفا خان البخاري
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-shafaa-al-muallimi
  name:
    ar: الشفاعة
    en: al-Shafa'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 367
      editor: عدنان بن صفا خان البخاري
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-faskh-bi-al-isar
  name:
    ar: الفسخ بالإعسار
    en: al-Faskh bi-l-I'sar
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 469
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-fawaid-al-usuliyya
  name:
    ar: الفوائد الأصولية
    en: al-Fawa'id al-Usuliyya
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 531
      editor: علي بن محمد العمران ونبيل بن نصار السندي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-fawaid-al-tafsiriyya
  name:
    ar: الفوائد التفسيرية
    en: al-Fawa'id al-Tafsiriyya
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 525
      editor: علي بن محمد العمران ونبيل بن نصار السندي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-fawaid-al-hadithiyya
  name:
    ar: الفوائد الحديثية
    en: al-Fawa'id al-Hadithiyya
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 528
      editor: علي بن محمد العمران ونبيل بن نصار السندي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-fawaid-al-aqadiyya
  name:
    ar: الفوائد العقدية
    en: al-Fawa'id al-Aqadiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 526
      editor: علي بن محمد العمران ونبيل بن نصار السندي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-fawaid-al-fiqhiyya
  name:
    ar: الفوائد الفقهية
    en: al-Fawa'id al-Fiqhiyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 530
      editor: علي بن محمد العمران ونبيل بن نصار السندي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-fawaid-al-lughawiyya
  name:
    ar: الفوائد اللغوية
    en: al-Fawa'id al-Lughawiyya
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 532
      editor: علي بن محمد العمران ونبيل بن نصار السندي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-fawda-al-diniyya-wa-taaddud-al-zawjat
  name:
    ar: الفوضى الدينية وتعدد الزوجات
    en: al-Fawda al-Diniyya wa-Ta'addud al-Zawjat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 479
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-qaid-ila-tashih-al-aqaid
  name:
    ar: القائد إلى تصحيح العقائد
    en: al-Qa'id ila Tashih al-Aqa'id
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 12761
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      year: 1404/1984
  relations:
    part-of:
      - al-tankil
  review:
    status: model-labelled

- id: al-qibla-wa-qada-al-haja
  name:
    ar: القبلة وقضاء الحاجة
    en: al-Qibla wa-Qada al-Haja
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 415
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-kalam-ala-tasrif-dhu
  name:
    ar: الكلام على تصريف ذو
    en: al-Kalam ala Tasrif Dhu
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 502
      editor: أسامة بن مسلم الحازمي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-latifa-al-bakriyya
  name:
    ar: اللطيفة البكرية والنتيجة الفكرية في المهمات النحوية
    en: al-Latifa al-Bakriyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 488
      editor: أسامة بن مسلم الحازمي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-nazar-fi-waraqat-iqrar
  name:
    ar: النظر في ورقة إقرار
    en: al-Nazar fi Waraqat Iqrar
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 467
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: al-wuhdan-al-muallimi
  name:
    ar: الوحدان
    en: al-Wuhdan
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 340
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: bahth-fi-hadith-qays-ibn-amr
  name:
    ar: بحث في حديث قيس بن عمرو في قضاء سنة الفجر بعد الفريضة
    en: Bahth fi Hadith Qays ibn Amr
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 428
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: bahth-fi-hadith-muadh-ibn-jabal
  name:
    ar: بحث في حديث معاذ بن جبل في صلاته بقومه
    en: Bahth fi Hadith Mu'adh ibn Jabal
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 436
      publisher: دار عالم الفوائد
  review:
    status: model-labelled

- id: bahth-fi-qissat-bani-hisham-ibn-al-mughira
  name:
    ar: بحث في قصة بني هشام بن المغيرة واستئذانهم النبي أن يزوجوا عليا
    en: Bahth fi Qissat Bani Hisham ibn al-Mughira
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 484
      publisher: دار عالم الفوائد
  review:
    status: model-labelled

- id: bahth-fi-waqt-tashri-wa-nuzul-ayat-salat-al-khawf
  name:
    ar: بحث في وقت تشريع ونزول آية صلاة الخوف
    en: Bahth fi Waqt Tashri wa-Nuzul Ayat Salat al-Khawf
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 441
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: tahqiq-al-kalam-fi-al-masail-al-thalath
  name:
    ar: تحقيق الكلام في المسائل الثلاث
    en: Tahqiq al-Kalam fi al-Masa'il al-Thalath
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 328
      editor: علي بن محمد العمران ومحمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: takhrij-ahadith-shawahid-al-tawdih
  name:
    ar: تخريج أحاديث شواهد التوضيح وملاحظات على طبعة فؤاد عبد الباقي
    en: Takhrij Ahadith Shawahid al-Tawdih
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 517
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  relations:
    study-of:
      - shawahid-al-tawdih
  review:
    status: model-labelled

- id: tarajim-muntakhaba-min-al-tahdhib-wa-al-mizan
  name:
    ar: تراجم منتخبة من التهذيب والميزان
    en: Tarajim Muntakhaba min al-Tahdhib wa-l-Mizan
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 341
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: tashihat-wa-taliqat-ala-subul-al-salam
  name:
    ar: تصحيحات وتعليقات على سبل السلام للأمير الصنعاني
    en: Tashihat wa-Ta'liqat ala Subul al-Salam
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 518
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  relations:
    study-of:
      - subul-al-salam
  review:
    status: model-labelled

- id: taalluq-al-aqaid-bi-al-zaman-wa-al-makan
  name:
    ar: تعلق العقائد بالزمان والمكان
    en: Ta'alluq al-Aqa'id bi-l-Zaman wa-l-Makan
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 369
      editor: عدنان بن صفا خان البخاري
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: tafsir-ayat-khalq-al-ard-wa-al-samawat
  name:
    ar: تفسير آيات خلق الأرض والسماوات
    en: Tafsir Ayat Khalq al-Ard wa-l-Samawat
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 386
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: tafsir-awwal-al-baqara
  name:
    ar: تفسير أول البقرة
    en: Tafsir Awwal al-Baqara
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 373
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: tafsir-awwal-al-maida
  name:
    ar: تفسير أول المائدة
    en: Tafsir Awwal al-Ma'ida
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 377
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: tafsir-al-basmala
  name:
    ar: تفسير البسملة
    en: Tafsir al-Basmala
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 371
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: tafsir-surat-al-fatiha-al-muallimi
  name:
    ar: تفسير سورة الفاتحة
    en: Tafsir Surat al-Fatiha
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 372
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: tafsir-qawlihi-taala-wa-atu-al-yatama-amwalahum
  name:
    ar: تفسير قوله تعالى وآتوا اليتامى أموالهم
    en: Tafsir Qawlihi Ta'ala wa-Atu al-Yatama Amwalahum
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 376
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: tafsir-qawlihi-taala-wa-laqad-fatanna-sulayman
  name:
    ar: تفسير قوله تعالى ولقد فتنا سليمان
    en: Tafsir Qawlihi Ta'ala wa-laqad Fatanna Sulayman
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 379
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: tafsir-qawlihi-taala-wa-ma-atakum-al-rasul
  name:
    ar: تفسير قوله تعالى وما آتاكم الرسول فخذوه ومعنى أهل البيت
    en: Tafsir Qawlihi Ta'ala wa-ma Atakum al-Rasul
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 381
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: tafsir-qawlihi-kulu-min-thamarihi
  name:
    ar: تفسير قوله كلوا من ثمره إذا أثمر
    en: Tafsir Qawlihi Kulu min Thamarihi
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 378
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: tanbihat-ala-al-juz-al-awwal-min-mujam-al-udaba
  name:
    ar: تنبيهات على الجزء الأول من معجم الأدباء
    en: Tanbihat ala al-Juz al-Awwal min Mu'jam al-Udaba
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 520
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  relations:
    study-of:
      - mujam-al-udaba
  review:
    status: model-labelled

- id: tanbihat-ala-al-kamil-li-al-mubarrad
  name:
    ar: تنبيهات على الكامل للمبرد
    en: Tanbihat ala al-Kamil li-l-Mubarrad
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 519
      publisher: دار عالم الفوائد
  relations:
    study-of:
      - al-kamil-al-mubarrad
  review:
    status: model-labelled

- id: tanzih-al-imam-al-shafii
  name:
    ar: تنزيه الإمام الشافعي عن مطاعن الكوثري
    en: Tanzih al-Imam al-Shafi'i
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 407
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: tawkil-al-wali-ghayr-al-mujbir
  name:
    ar: توكيل الولي غير المجبر بتزويج موليته
    en: Tawkil al-Wali Ghayr al-Mujbir
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 449
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: jawab-al-istifta-an-haqiqat-al-riba
  name:
    ar: جواب الاستفتاء عن حقيقة الربا
    en: Jawab al-Istifta an Haqiqat al-Riba
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 462
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: haqaiq-fi-al-nahw-mustaqraba
  name:
    ar: حقائق في النحو مستقربة
    en: Haqa'iq fi al-Nahw Mustaqraba
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 493
      editor: أسامة بن مسلم الحازمي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: haqiqat-al-bida
  name:
    ar: حقيقة البدعة
    en: Haqiqat al-Bid'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 359
      editor: عدنان بن صفا خان البخاري
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: haqiqat-al-tawil
  name:
    ar: حقيقة التأويل
    en: Haqiqat al-Ta'wil
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 358
      editor: عدنان بن صفا خان البخاري
      publisher: دار عالم الفوائد
      year: 1434
      canonical: true
      reason: The largest of the rows.
    - shamela: 37542
      editor: جرير بن العربي أبي مالك الجزائري
      publisher: دار أطلس الخضراء
      place: الرياض
      year: 1426/2005
  review:
    status: model-labelled

- id: haqiqat-al-witr
  name:
    ar: حقيقة الوتر ومسماه في الشرع
    en: Haqiqat al-Witr
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 438
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: hawla-tafsir-al-fakhr-al-razi-wa-takmilatihi
  name:
    ar: حول تفسير الفخر الرازي وتكملته
    en: Hawla Tafsir al-Fakhr al-Razi wa-Takmilatihi
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 388
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  relations:
    study-of:
      - mafatih-al-ghayb
  review:
    status: model-labelled

- id: risalat-usul-al-tashih
  name:
    ar: رسالة أصول التصحيح
    en: Risalat Usul al-Tashih
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 516
      publisher: دار عالم الفوائد
  review:
    status: model-labelled

- id: risala-fi-usul-al-fiqh-al-muallimi
  name:
    ar: رسالة في أصول الفقه
    en: Risala fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 486
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: risala-fi-al-taassub-al-madhhabi
  name:
    ar: رسالة في التعصب المذهبي
    en: Risala fi al-Ta'assub al-Madhhabi
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 506
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: risala-fi-al-kalam-ala-ahkam-khabar-al-wahid
  name:
    ar: رسالة في الكلام على أحكام خبر الواحد وشرائطه
    en: Risala fi al-Kalam ala Ahkam Khabar al-Wahid
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 457
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: risala-fi-al-mawarith
  name:
    ar: رسالة في المواريث
    en: Risala fi al-Mawarith
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 451
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: risala-fi-tawsiat-al-masa
  name:
    ar: رسالة في توسعة المسعى بين الصفا والمروة
    en: Risala fi Tawsi'at al-Mas'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 446
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: risala-fi-sayr-al-nabi-fi-al-hajj
  name:
    ar: رسالة في سير النبي في الحج والكلام على وادي محسر
    en: Risala fi Sayr al-Nabi fi al-Hajj
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 447
      publisher: دار عالم الفوائد
  review:
    status: model-labelled

- id: risala-fi-fardiyyat-ittiba-al-sunna
  name:
    ar: رسالة في فرضية اتباع السنة والكلام على تقسيم الأخبار وحجية أخبار الآحاد
    en: Risala fi Fardiyyat Ittiba al-Sunna
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 445
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: raf-al-ishtibah-an-mana-al-ibada-wa-al-ilah
  name:
    ar: رفع الاشتباه عن معنى العبادة والإله
    en: Raf al-Ishtibah an Ma'na al-Ibada wa-l-Ilah
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - كتاب العبادة
  editions:
    - shamela: 326
      editor: عثمان بن معلم محمود بن شيخ علي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: sunnat-al-jumua-al-qabliyya
  name:
    ar: سنة الجمعة القبلية
    en: Sunnat al-Jumu'a al-Qabliyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 440
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: sharh-bayt-wa-manahu
  name:
    ar: شرح بيت ومعناه
    en: Sharh Bayt wa-Ma'nahu
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 319
      publisher: دار عالم الفوائد
  review:
    status: model-labelled

- id: sharh-hadith-ayat-al-munafiq-thalath
  name:
    ar: شرح حديث آية المنافق ثلاث
    en: Sharh Hadith Ayat al-Munafiq Thalath
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 409
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: sad-al-dujunna
  name:
    ar: صدع الدجنة في فصل البدعة عن السنة
    en: Sad al-Dujunna
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 361
      editor: عدنان بن صفا خان البخاري
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: sifat-al-irtibat-bayna-al-ulama-fi-al-qadim
  name:
    ar: صفة الارتباط بين العلماء في القديم
    en: Sifat al-Irtibat bayna al-Ulama fi al-Qadim
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 414
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: siyam-sittat-ayyam-min-shawwal
  name:
    ar: صيام ستة أيام من شوال
    en: Siyam Sittat Ayyam min Shawwal
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 461
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: dabt-filayn-fi-matn-al-azhar
  name:
    ar: ضبط فعلين في متن الأزهار
    en: Dabt Fi'layn fi Matn al-Azhar
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 505
      editor: أسامة بن مسلم الحازمي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: taraif-fi-al-arabiyya
  name:
    ar: طرائف في العربية
    en: Tara'if fi al-Arabiyya
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 501
      editor: أسامة بن مسلم الحازمي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: taliat-al-tankil
  name:
    ar: طليعة التنكيل وتعزيز الطليعة وشكر الترحيب
    en: Tali'at al-Tankil
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - طليعة التنكيل
  editions:
    - shamela: 336
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  sources:
    - work: zirikli
      at: المعلمي
      for:
        - author
  review:
    status: model-labelled

- id: aqidat-al-arab-fi-wathaniyyatihim
  name:
    ar: عقيدة العرب في وثنيتهم
    en: Aqidat al-Arab fi Wathaniyyatihim
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 363
      editor: عدنان بن صفا خان البخاري
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: imarat-al-qubur-fi-al-islam
  name:
    ar: عمارة القبور في الإسلام
    en: Imarat al-Qubur fi al-Islam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 330
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
      canonical: true
      reason: The author's fair copy; the other row is his draft.
    - shamela: 331
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: faida-fi-al-siwak
  name:
    ar: فائدة في السواك
    en: Fa'ida fi al-Siwak
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 424
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: fardiyyat-al-jumua
  name:
    ar: فرضية الجمعة وسبب تسميتها
    en: Fardiyyat al-Jumu'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 439
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: falsafat-al-ayad
  name:
    ar: فلسفة الأعياد وحكمة الإسلام
    en: Falsafat al-A'yad
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 448
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: fawaid-fi-kitab-al-ilal-li-ibn-abi-hatim
  name:
    ar: فوائد في كتاب العلل لابن أبي حاتم
    en: Fawa'id fi Kitab al-Ilal li-Ibn Abi Hatim
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 398
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: fawaid-min-tafsir-al-razi
  name:
    ar: فوائد من تفسير الرازي مع التعليق على بعضها
    en: Fawa'id min Tafsir al-Razi
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 389
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  relations:
    selection-from:
      - mafatih-al-ghayb
  review:
    status: model-labelled

- id: fawaid-muntaqat-min-kitab-al-kanz-al-madfun
  name:
    ar: فوائد منتقاة من كتاب الكنز المدفون
    en: Fawa'id Muntaqat min Kitab al-Kanz al-Madfun
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 508
      editor: أسامة بن مسلم الحازمي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: fi-ahkam-al-jarh-wa-al-tadil
  name:
    ar: في أحكام الجرح والتعديل
    en: Fi Ahkam al-Jarh wa-l-Ta'dil
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 392
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: fi-al-siyagh-al-muhtamila-li-al-tadlis
  name:
    ar: في الصيغ المحتملة للتدليس
    en: Fi al-Siyagh al-Muhtamila li-l-Tadlis
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 396
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: qadiyya-fi-sukut-al-muddaa-alayhi
  name:
    ar: قضية في سكوت المدعى عليه عن الإقرار والإنكار
    en: Qadiyya fi Sukut al-Mudda'a alayhi
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 468
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: qiyam-ramadan-al-muallimi
  name:
    ar: قيام رمضان
    en: Qiyam Ramadan
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 442
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: kashf-al-khafa-an-hukm-bay-al-wafa
  name:
    ar: كشف الخفاء عن حكم بيع الوفاء
    en: Kashf al-Khafa an Hukm Bay al-Wafa
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 464
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: ma-waqaa-li-bad-al-muslimin-min-al-riyada-al-sufiyya
  name:
    ar: ما وقع لبعض المسلمين من الرياضة الصوفية والغلو فيها
    en: Ma Waqa'a li-Ba'd al-Muslimin min al-Riyada al-Sufiyya
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 366
      editor: عدنان بن صفا خان البخاري
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: muhadara-fi-ilm-al-rijal-wa-ahammiyyatihi
  name:
    ar: محاضرة في علم الرجال وأهميته
    en: Muhadara fi Ilm al-Rijal wa-Ahammiyyatihi
  genres:
    - hadith-sciences
  prominence: 1
  aliases:
    short-title:
      - علم الرجال وأهميته
  editions:
    - shamela: 403
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: mukhtasar-sharh-ibn-jamaa-ala-al-qawaid-al-sughra
  name:
    ar: مختصر شرح ابن جماعة على القواعد الصغرى
    en: Mukhtasar Sharh Ibn Jama'a ala al-Qawa'id al-Sughra
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 495
      editor: أسامة بن مسلم الحازمي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: mukhtasar-matn-al-kafi-fi-al-arud-wa-al-qawafi
  name:
    ar: مختصر متن الكافي في العروض والقوافي
    en: Mukhtasar Matn al-Kafi fi al-Arud wa-l-Qawafi
  genres:
    - prosody
  prominence: 1
  editions:
    - shamela: 511
      publisher: دار عالم الفوائد
  review:
    status: model-labelled

- id: masalat-ishtirat-al-sawm-fi-al-itikaf
  name:
    ar: مسألة اشتراط الصوم في الاعتكاف
    en: Mas'alat Ishtirat al-Sawm fi al-I'tikaf
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 443
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: masalat-al-waqf-fi-marad-al-mawt
  name:
    ar: مسألة الوقف في مرض الموت
    en: Mas'alat al-Waqf fi Marad al-Mawt
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 472
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: masalat-butlan-al-salat-bi-taghyir-al-ayat
  name:
    ar: مسألة بطلان الصلاة بتغيير الآيات في القراءة
    en: Mas'alat Butlan al-Salat bi-Taghyir al-Ayat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 425
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: masala-fi-iadat-al-imam-al-salat
  name:
    ar: مسألة في إعادة الإمام الصلاة دون من صلى وراءه في الجماعة
    en: Mas'ala fi I'adat al-Imam al-Salat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 460
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: masala-fi-rajul-hanafi-tazawwaja-saghira
  name:
    ar: مسألة في رجل حنفي تزوج صغيرة بولاية أمها
    en: Mas'ala fi Rajul Hanafi Tazawwaja Saghira
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 480
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: masala-fi-sabiyyayn-muslimayn
  name:
    ar: مسألة في صبيين مسلمين أخذهما رئيس الكنيسة
    en: Mas'ala fi Sabiyyayn Muslimayn
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 481
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: masalat-man-bay-al-ahrar
  name:
    ar: مسألة منع بيع الأحرار
    en: Mas'alat Man Bay al-Ahrar
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 453
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: masalatan-fi-al-daman-wa-al-iltizam
  name:
    ar: مسألتان في الضمان والالتزام
    en: Mas'alatan fi al-Daman wa-l-Iltizam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 470
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: masail-al-qiraa-fi-al-salat
  name:
    ar: مسائل القراءة في الصلاة والرد على أحد شراح الترمذي
    en: Masa'il al-Qira'a fi al-Salat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 459
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: mujam-al-shawahid-al-shiriyya
  name:
    ar: معجم الشواهد الشعرية
    en: Mu'jam al-Shawahid al-Shi'riyya
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 351
      publisher: دار عالم الفوائد
  review:
    status: model-labelled

- id: mana-aghna-anhu
  name:
    ar: معنى أغنى عنه
    en: Ma'na Aghna anhu
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 387
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: maqam-ibrahim
  name:
    ar: مقام إبراهيم
    en: Maqam Ibrahim
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 444
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: mulakhkhas-tabaqat-al-mudallisin
  name:
    ar: ملخص طبقات المدلسين
    en: Mulakhkhas Tabaqat al-Mudallisin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 406
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  relations:
    abridgement-of:
      - tabaqat-al-mudallisin
  review:
    status: model-labelled

- id: min-nawadir-makhtutat-maktabat-al-haram-al-makki
  name:
    ar: من نوادر مخطوطات مكتبة الحرم المكي الشريف
    en: Min Nawadir Makhtutat Maktabat al-Haram al-Makki
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 521
      publisher: دار عالم الفوائد
  review:
    status: model-labelled

- id: munazara-adabiyya
  name:
    ar: مناظرة أدبية بين المعلمي والشاعر الأديب علي بن محمد السنوسي
    en: Munazara Adabiyya
  genres:
    - prosody
  prominence: 1
  editions:
    - shamela: 509
      publisher: دار عالم الفوائد
  review:
    status: model-labelled

- id: munaqasha-li-hukm-bad-al-qudat
  name:
    ar: مناقشة لحكم بعض القضاة في قضية تنازع فيها رجلان
    en: Munaqasha li-Hukm Ba'd al-Qudat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 456
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: nasiha-li-talib-al-haqq
  name:
    ar: نصيحة لطالب الحق
    en: Nasiha li-Talib al-Haqq
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 529
      editor: محمد أجمل الإصلاحي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: nazm-qawaid-al-irab-al-sughra
  name:
    ar: نظم قواعد الإعراب الصغرى
    en: Nazm Qawa'id al-I'rab al-Sughra
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 500
      editor: أسامة بن مسلم الحازمي
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: hal-yudrik-al-mamum-al-raka
  name:
    ar: هل يدرك المأموم الركعة بإدراكه الركوع مع الإمام
    en: Hal Yudrik al-Ma'mum al-Rak'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 426
      editor: محمد عزير شمس
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled

- id: yusr-al-aqida-al-islamiyya
  name:
    ar: يسر العقيدة الإسلامية
    en: Yusr al-Aqida al-Islamiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 332
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
      year: 1434
  review:
    status: model-labelled
