- id: zad-al-maad
  name:
    ar: زاد المعاد في هدي خير العباد
    en: Zad al-Ma'ad
    translit: Zād al-maʻād fī hady khayr al-ʻibād
  genres:
    - sira
    - general-fiqh
  prominence: 5
  aliases:
    short-title:
      - زاد المعاد
    english-title:
      - Provisions for the Hereafter
    english-gloss:
      - Provisions of the Afterlife
      - Provisions for the Return
  translations:
    - language: id
      title: Bekal Perjalanan Akhirat
    - language: tr
      title: Zâdü'l-Meâd
  editions:
    - shamela: 21713
      editor: شعيب الأرنؤوط وعبد القادر الأرنؤوط
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1417/1996
      volumes: 6
      canonical: true
      reason: The Risala edition, which is the one usually cited.
    - shamela: 197
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      volumes: 7
  ids:
    openiti: 0751IbnQayyimJawziyya.ZadMacad
  sources:
    - work: kashf
      at: 2/947
      for:
        - name
        - author
    - work: hadiyya
      at: 2/158
      for:
        - name
        - author
    - work: kahhala
      at: 9/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tibb-al-nabawi-ibn-al-qayyim
  name:
    ar: الطب النبوي
    en: al-Tibb al-Nabawi
    translit: al-Ṭibb al-Nabawī
  genres:
    - medicine
  prominence: 4
  aliases:
    english-title:
      - Medicine of the Prophet
      - Healing with the Medicine of the Prophet
    english-gloss:
      - Prophetic Medicine
  translations:
    - language: fr
      title: La Médecine prophétique
    - language: ur
      title: طب نبوی
    - language: ru
      title: Медицина Пророка
    - language: id
      title: Metode Pengobatan Nabi
  editions:
    - shamela: 23649
  relations:
    part-of:
      - zad-al-maad
  ids:
    openiti: 0751IbnQayyimJawziyya.TibbNabawi
  sources:
    - work: openiti
      at: 0751IbnQayyimJawziyya.TibbNabawi
      for:
        - author
  review:
    status: model-labelled

- id: madarij-al-salikin
  name:
    ar: مدارج السالكين
    en: Madarij al-Salikin
    translit: Madārij al-sālikīn
  genres:
    - piety
    - sufism
  prominence: 4
  aliases:
    full-title:
      - مدارج السالكين بين منازل إياك نعبد وإياك نستعين
    english-title:
      - Ranks of the Divine Seekers
    english-gloss:
      - Stations of the Seekers
      - The Stages of the Wayfarers
  translations:
    - language: fr
      title: Les Sentiers des itinérants
    - language: id
      title: Pendakian Menuju Allah
  editions:
    - shamela: 8370
      editor: محمد المعتصم بالله البغدادي
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1416/1996
      volumes: 2
    - shamela: 199
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
      volumes: 4
      canonical: true
      reason: A critical edition.
  relations:
    commentary-on:
      - manazil-al-sairin
  ids:
    openiti: 0751IbnQayyimJawziyya.MadarijSalikin
  sources:
    - work: hadiyya
      at: 2/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-al-muwaqqiin
  name:
    ar: إعلام الموقعين عن رب العالمين
    en: I'lam al-Muwaqqi'in
    translit: Iʻlām al-muwaqqiʻīn ʻan Rabb al-ʻālamīn
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - إعلام الموقعين
    english-gloss:
      - Information for Those Who Write on Behalf of the Lord of the Worlds
      - Informing Those Who Sign on Behalf of the Lord of the Worlds
  editions:
    - shamela: 29911
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      volumes: 6
      canonical: true
      reason: A critical edition.
    - shamela: 17798
      editor: أبو عبيدة مشهور بن حسن آل سلمان
      publisher: دار ابن الجوزي
      year: 1423
      volumes: 7
    - shamela: 11496
      editor: محمد عبد السلام إبراهيم
      publisher: دار الكتب العلمية
      year: 1411/1991
      volumes: 4
  ids:
    openiti: 0751IbnQayyimJawziyya.AclamMuwaqqicin
  sources:
    - work: kashf
      at: 1/125
      for:
        - name
        - author
    - work: kahhala
      at: 9/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-da-wa-al-dawa
  name:
    ar: الداء والدواء
    en: al-Da wa-l-Dawa
    translit: al-Dāʼ wa-al-dawāʼ
  genres:
    - piety
  prominence: 4
  aliases:
    short-title:
      - الجواب الكافي
    full-title:
      - الجواب الكافي لمن سأل عن الدواء الشافي
    english-title:
      - Spiritual Disease and Its Cure
    english-gloss:
      - The Disease and the Cure
      - The Sickness and the Cure
      - The Malady and the Remedy
  translations:
    - language: fr
      title: Péchés et guérison
    - language: ur
      title: دوائے شافی
    - language: tr
      title: Kalbin İlacı
  editions:
    - shamela: 98093
      editor: محمد أجمل الإصلاحي
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: A critical edition.
    - shamela: 158
      publisher: دار المعرفة
      year: 1418/1997
  ids:
    openiti: 0751IbnQayyimJawziyya.DaWaDawa
  sources:
    - work: kashf
      at: 2/1417
      for:
        - name
        - author
    - work: hadiyya
      at: 2/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ruh-ibn-al-qayyim
  name:
    ar: الروح
    en: al-Ruh
    translit: al-Rūḥ
  genres:
    - creed
  prominence: 4
  aliases:
    english-title:
      - The Soul's Journey after Death
    english-gloss:
      - The Book of the Soul
  translations:
    - language: tr
      title: Kitâbu'r-Rûh
  editions:
    - shamela: 390
      editor: محمد أجمل أيوب الإصلاحي
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      volumes: 2
      canonical: true
      reason: A critical edition.
    - shamela: 6462
      publisher: دار الكتب العلمية
      place: بيروت
  ids:
    openiti: 0751IbnQayyimJawziyya.RuhFiKalam
  sources:
    - work: hadiyya
      at: 2/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-ibn-al-qayyim
  name:
    ar: الفوائد
    en: al-Fawa'id
    translit: al-Fawāʼid
  genres:
    - piety
  prominence: 4
  aliases:
    english-title:
      - A Collection of Wise Sayings
    english-gloss:
      - The Book of Benefits
  translations:
    - language: fr
      title: Les Méditations
  editions:
    - shamela: 212
      editor: محمد عزير شمس
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: A critical edition.
    - shamela: 6832
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1393/1973
  ids:
    openiti: 0751IbnQayyimJawziyya.Fawaid
  sources:
    - work: shamela
      at: "212"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: badai-al-fawaid
  name:
    ar: بدائع الفوائد
    en: Bada'i al-Fawa'id
    translit: Badāʼiʻ al-fawāʼid
  genres:
    - compendia
  prominence: 3
  editions:
    - shamela: 145410
      publisher: دار عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 12003
      publisher: دار الكتاب العربي
      place: بيروت
      volumes: 4
  ids:
    openiti: 0751IbnQayyimJawziyya.BadaicFawaid
  sources:
    - work: kashf
      at: 1/235
      for:
        - author
    - work: hadiyya
      at: 2/158
      for:
        - author
  review:
    status: model-labelled

- id: al-wabil-al-sayyib
  name:
    ar: الوابل الصيب من الكلم الطيب
    en: al-Wabil al-Sayyib
    translit: al-Wābil al-ṣayyib min al-kalim al-ṭayyib
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - الوابل الصيب
    english-title:
      - The Invocation of God
    english-gloss:
      - The Abundant Downpour of Good Words
  editions:
    - shamela: 18128
      editor: عبد الرحمن بن حسن بن قائد
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: A critical edition.
    - shamela: 216
      editor: سيد إبراهيم
      publisher: دار الحديث
      place: القاهرة
  ids:
    openiti: 0751IbnQayyimJawziyya.WabilSayyib
  sources:
    - work: kashf
      at: 2/1994
      for:
        - name
        - author
    - work: hadiyya
      at: 2/159
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ighathat-al-lahfan
  name:
    ar: إغاثة اللهفان في مصايد الشيطان
    en: Ighathat al-Lahfan
    translit: Ighāthat al-lahfān fī maṣāyid al-Shayṭān
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - إغاثة اللهفان
    full-title:
      - إغاثة اللهفان من مصايد الشيطان
    english-gloss:
      - Aid for the Yearning One in Resisting Satan
      - Relief for the Distressed from the Snares of Satan
  translations:
    - language: tr
      title: Şeytanın Tuzakları
    - language: id
      title: "Manajemen Qalbu: Melumpuhkan Senjata Syetan"
  editions:
    - shamela: 18612
      editor: محمد عزير شمس
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      volumes: 2
      canonical: true
      reason: A critical edition.
    - shamela: 11688
      editor: محمد حامد الفقي
      publisher: مكتبة المعارف
      place: الرياض
      volumes: 2
  ids:
    openiti: 0751IbnQayyimJawziyya.IghathatLahfan
  sources:
    - work: kashf
      at: 1/129
      for:
        - name
        - author
    - work: hadiyya
      at: 2/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ighathat-al-lahfan-fi-talaq-al-ghadban
  name:
    ar: إغاثة اللهفان في حكم طلاق الغضبان
    en: Ighathat al-Lahfan fi Hukm Talaq al-Ghadban
  genres:
    - fiqh-topics
  prominence: 1
  aliases:
    short-title:
      - طلاق الغضبان
  editions:
    - shamela: 19225
      editor: عبد الرحمن بن حسن بن قائد
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: A critical edition.
    - shamela: 134
      editor: عمر سليمان الحفيان
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1424/2004
    - shamela: 7513
      editor: محمد عفيفي
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1408/1988
  sources:
    - work: shamela
      at: "19225"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-ahl-al-dhimma
  name:
    ar: أحكام أهل الذمة
    en: Ahkam Ahl al-Dhimma
    translit: Aḥkām ahl al-dhimmah
  genres:
    - fiqh-topics
    - governance
  prominence: 3
  aliases:
    english-gloss:
      - Laws regarding the Dhimmis
      - Rulings on the Protected People
  editions:
    - shamela: 218
      editor: محمد أجمل الإصلاحي وسليمان بن عبد الله العمير
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1442/2021
      volumes: 2
      canonical: true
      reason: A critical edition.
    - shamela: 21747
      editor: يوسف بن أحمد البكري وشاكر بن توفيق العاروري
      publisher: رمادي للنشر
      place: الدمام
      year: 1418/1997
      volumes: 3
  ids:
    openiti: 0751IbnQayyimJawziyya.AhkamAhlDhimma
  sources:
    - work: openiti
      at: 0751IbnQayyimJawziyya.AhkamAhlDhimma
      for:
        - author
    - work: shamela
      at: "218"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-turuq-al-hukmiyya
  name:
    ar: الطرق الحكمية في السياسة الشرعية
    en: al-Turuq al-Hukmiyya
    translit: al-Ṭuruq al-ḥukmīyah fī al-siyāsah al-sharʻīyah
  genres:
    - governance
  prominence: 3
  aliases:
    short-title:
      - الطرق الحكمية
  editions:
    - shamela: 18159
      editor: نايف بن أحمد الحمد
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      volumes: 2
      canonical: true
      reason: A critical edition.
    - shamela: 11495
      publisher: مكتبة دار البيان
  ids:
    openiti: 0751IbnQayyimJawziyya.TuruqHukmiyya
  sources:
    - work: hadiyya
      at: 2/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadi-al-arwah
  name:
    ar: حادي الأرواح إلى بلاد الأفراح
    en: Hadi al-Arwah
    translit: Ḥādī al-arwāḥ ilá bilād al-afrāḥ
  genres:
    - creed
    - piety
  prominence: 3
  aliases:
    short-title:
      - حادي الأرواح
    english-gloss:
      - Spurring Souls on to the Realms of Joy
  translations:
    - language: id
      title: Tamasya ke Surga
  editions:
    - shamela: 13652
      editor: زائد بن أحمد النشيري
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      volumes: 2
      canonical: true
      reason: A critical edition.
    - shamela: 11147
      publisher: مطبعة المدني
      place: القاهرة
  ids:
    openiti: 0751IbnQayyimJawziyya.HadiArwah
  sources:
    - work: kashf
      at: 1/623
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-dar-al-saada
  name:
    ar: مفتاح دار السعادة ومنشور ولاية العلم والإرادة
    en: Miftah Dar al-Sa'ada
    translit: Miftāḥ dār al-saʻādah wa-manshūr wilāyat al-ʻilm wa-al-irādah
  genres:
    - piety
    - creed
  prominence: 3
  aliases:
    short-title:
      - مفتاح دار السعادة
    english-gloss:
      - The Key to the Abode of Happiness
      - Key to the Blissful Abode
  translations:
    - language: id
      title: Kunci Kebahagiaan
  editions:
    - shamela: 145411
      editor: عبد الرحمن بن حسن بن قائد
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      volumes: 3
      canonical: true
      reason: A critical edition.
    - shamela: 6840
      publisher: دار الكتب العلمية
      place: بيروت
  ids:
    openiti: 0751IbnQayyimJawziyya.MiftahDarSacada
  sources:
    - work: kashf
      at: 2/1761
      for:
        - author
    - work: hadiyya
      at: 2/159
      for:
        - name
        - author
    - work: fihrist
      at: work_1236
      for:
        - author
  review:
    status: model-labelled

- id: tariq-al-hijratayn
  name:
    ar: طريق الهجرتين وباب السعادتين
    en: Tariq al-Hijratayn
    translit: Ṭarīq al-hijratayn wa-bāb al-saʻādatayn
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - طريق الهجرتين
    english-gloss:
      - The Path of the Two Migrations
  editions:
    - shamela: 251
      editor: محمد أجمل الإصلاحي
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      volumes: 2
      canonical: true
      reason: A critical edition.
    - shamela: 12029
      publisher: الدار السلفية
      place: القاهرة
      year: 1394
  ids:
    openiti: 0751IbnQayyimJawziyya.TariqHijratayn
  sources:
    - work: hadiyya
      at: 2/158
      for:
        - author
  review:
    status: model-labelled

- id: uddat-al-sabirin
  name:
    ar: عدة الصابرين وذخيرة الشاكرين
    en: Uddat al-Sabirin
    translit: ʻUddat al-ṣābirīn wa-dhakhīrat al-shākirīn
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - عدة الصابرين
    english-title:
      - Patience and Gratitude
    english-gloss:
      - Tools for the Patient and Provisions for the Thankful
  translations:
    - language: tr
      title: Sabredenler ve Şükredenler
  editions:
    - shamela: 252
      editor: إسماعيل بن غازي مرحبا
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: A critical edition.
    - shamela: 11274
      publisher: دار ابن كثير
      place: دمشق
      year: 1409/1989
  ids:
    openiti: 0751IbnQayyimJawziyya.CuddatSabirin
  sources:
    - work: kashf
      at: 2/1129
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-muhibbin
  name:
    ar: روضة المحبين ونزهة المشتاقين
    en: Rawdat al-Muhibbin
    translit: Rawḍat al-muḥibbīn wa-nuzhat al-mushtāqīn
  genres:
    - piety
    - literature
  prominence: 3
  aliases:
    short-title:
      - روضة المحبين
    english-gloss:
      - The Garden of Lovers
  translations:
    - language: id
      title: Taman Orang-orang Jatuh Cinta dan Memendam Rindu
  editions:
    - shamela: 417
      editor: محمد عزير شمس
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: A critical edition.
    - shamela: 11229
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1403/1983
  ids:
    openiti: 0751IbnQayyimJawziyya.RawdatMuhibbin
  sources:
    - work: kashf
      at: 1/932
      for:
        - name
        - author
    - work: hadiyya
      at: 2/158
      for:
        - author
  review:
    status: model-labelled

- id: tuhfat-al-mawdud
  name:
    ar: تحفة المودود بأحكام المولود
    en: Tuhfat al-Mawdud
    translit: Tuḥfat al-mawdūd bi-aḥkām al-mawlūd
  genres:
    - fiqh-topics
  prominence: 3
  aliases:
    short-title:
      - تحفة المودود
    english-gloss:
      - A Gift to the Loved One regarding the Rulings of the Newborn
  editions:
    - shamela: 229
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: A critical edition.
    - shamela: 6266
      editor: عبد القادر الأرناؤوط
      publisher: مكتبة دار البيان
      place: دمشق
      year: 1391/1971
  ids:
    openiti: 0751IbnQayyimJawziyya.TuhfatMawdud
  sources:
    - work: kashf
      at: 1/375
      for:
        - author
    - work: hadiyya
      at: 2/158
      for:
        - author
  review:
    status: model-labelled

- id: jala-al-afham
  name:
    ar: جلاء الأفهام
    en: Jala al-Afham
    translit: Jalāʼ al-afhām
  genres:
    - piety
  prominence: 3
  aliases:
    full-title:
      - جلاء الأفهام في فضل الصلاة والسلام على خير الأنام
  editions:
    - shamela: 18124
      editor: زائد بن أحمد النشيري
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: A critical edition.
    - shamela: 6829
      editor: شعيب الأرنؤوط وعبد القادر الأرناؤوط
      publisher: دار العروبة
      place: الكويت
      year: 1407/1987
  ids:
    openiti: 0751IbnQayyimJawziyya.JalaAfham
  sources:
    - work: kashf
      at: 1/592
      for:
        - name
        - author
    - work: hadiyya
      at: 2/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-alil-ibn-al-qayyim
  name:
    ar: شفاء العليل في مسائل القضاء والقدر والحكمة والتعليل
    en: Shifa al-Alil
    translit: Shifāʼ al-ʻalīl fī masāʼil al-qaḍāʼ wa-al-qadar wa-al-ḥikmah wa-al-taʻlīl
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - شفاء العليل
    english-title:
      - On Divine Wisdom and the Problem of Evil
    english-gloss:
      - Healing of the Sick
  editions:
    - shamela: 205
      editor: زاهر بن سالم بلفقيه
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
      volumes: 2
      canonical: true
      reason: A critical edition.
    - shamela: 12021
      publisher: دار المعرفة
      place: بيروت
      year: 1398/1978
  ids:
    openiti: 0751IbnQayyimJawziyya.ShifaCalil
  sources:
    - work: kashf
      at: 2/1051
      for:
        - author
    - work: hadiyya
      at: 2/158
      for:
        - author
  review:
    status: model-labelled

- id: al-sawaiq-al-mursala
  name:
    ar: الصواعق المرسلة على الجهمية والمعطلة
    en: al-Sawa'iq al-Mursala
    translit: al-Ṣawāʻiq al-mursalah ʻalá al-Jahmīyah wa-al-Muʻaṭṭilah
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - الصواعق المرسلة
  editions:
    - shamela: 184
      editor: حسين بن عكاشة بن رمضان
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1442/2020
      volumes: 2
      canonical: true
      reason: A critical edition.
    - shamela: 7345
      editor: علي بن محمد الدخيل الله
      publisher: دار العاصمة
      place: الرياض
      year: 1408
      volumes: 4
  ids:
    openiti: 0751IbnQayyimJawziyya.SawaciqMursala
  sources:
    - work: kashf
      at: 2/1083
      for:
        - name
        - author
    - work: hadiyya
      at: 2/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuniyyat-ibn-al-qayyim
  name:
    ar: نونية ابن القيم
    en: Nuniyyat Ibn al-Qayyim
    translit: Nūnīyat Ibn al-Qayyim
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - النونية
      - الكافية الشافية
    full-title:
      - الكافية الشافية في الانتصار للفرقة الناجية
    popular-name:
      - القصيدة النونية
  editions:
    - shamela: 16422
      editor: محمد بن عبد الرحمن العريفي وناصر بن يحيى الحنيني وعبد الله بن عبد الرحمن الهذيل وفهد بن علي المساعد
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      volumes: 3
      canonical: true
      reason: A critical edition.
    - shamela: 11375
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1417
  ids:
    openiti: 0751IbnQayyimJawziyya.KafiyaShafiya
  sources:
    - work: kashf
      at: 2/1369
      for:
        - author
    - work: hadiyya
      at: 2/158
      for:
        - author
  review:
    status: model-labelled

- id: al-manar-al-munif
  name:
    ar: المنار المنيف في الصحيح والضعيف
    en: al-Manar al-Munif
    translit: al-Manār al-munīf fī al-ṣaḥīḥ wa-al-ḍaʻīf
  genres:
    - takhrij
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - المنار المنيف
  editions:
    - shamela: 8566
      editor: عبد الفتاح أبو غدة
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
      year: 1390/1970
      canonical: true
      reason: Abu Ghudda's edition, which is the one usually cited.
    - shamela: 9388
      editor: يحيى بن عبد الله الثمالي
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
  ids:
    openiti: 0751IbnQayyimJawziyya.ManarMunif
  sources:
    - work: hadiyya
      at: 2/159
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-hayara
  name:
    ar: هداية الحيارى في أجوبة اليهود والنصارى
    en: Hidayat al-Hayara
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - هداية الحيارى
  editions:
    - shamela: 5705
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: A critical edition.
    - shamela: 22707
      editor: محمد أحمد الحاج
      publisher: دار القلم
      year: 1416/1996
      volumes: 1
  ids:
    openiti: 0751IbnQayyimJawziyya.HidayatHayara
  sources:
    - work: kashf
      at: 2/2030
      for:
        - name
        - author
    - work: hadiyya
      at: 2/159
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-sunan-abi-dawud
  name:
    ar: تهذيب سنن أبي داود
    en: Tahdhib Sunan Abi Dawud
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - تهذيب السنن
    popular-name:
      - حاشية ابن القيم على سنن أبي داود
  editions:
    - shamela: 201
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      volumes: 3
  relations:
    commentary-on:
      - sunan-abi-dawud
  ids:
    openiti: 0751IbnQayyimJawziyya.TahdhibSunanAbiDawud
  sources:
    - work: kahhala
      at: 9/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tibyan-fi-ayman-al-quran
  name:
    ar: التبيان في أيمان القرآن
    en: al-Tibyan fi Ayman al-Qur'an
    translit: al-Tibyān fī aymān al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    popular-name:
      - التبيان في أقسام القرآن
  editions:
    - shamela: 18337
      editor: عبد الله بن سالم البطاطي
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 7572
      editor: محمد حامد الفقي
      publisher: دار المعرفة
      place: بيروت
  ids:
    openiti: 0751IbnQayyimJawziyya.TibyanFiAqsamQuran
  sources:
    - work: kashf
      at: 1/341
      for:
        - author
    - work: hadiyya
      at: 2/158
      for:
        - author
  review:
    status: model-labelled

- id: ijtima-al-juyush
  name:
    ar: اجتماع الجيوش الإسلامية
    en: Ijtima al-Juyush al-Islamiyya
    translit: Ijtimāʻ al-juyūsh al-Islāmīyah
  genres:
    - creed
  prominence: 3
  editions:
    - shamela: 18632
      editor: زائد بن أحمد النشيري
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 21714
      editor: عواد عبد الله المعتق
      publisher: مطابع الفرزدق التجارية
      place: الرياض
      year: 1408/1988
      volumes: 2
  ids:
    openiti: 0751IbnQayyimJawziyya.IjtimacJuyush
  sources:
    - work: hadiyya
      at: 2/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-furusiyya-ibn-al-qayyim
  name:
    ar: الفروسية المحمدية
    en: al-Furusiyya al-Muhammadiyya
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 18169
      editor: زائد بن أحمد النشيري
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 6275
      editor: مشهور بن حسن بن محمود بن سلمان
      publisher: دار الأندلس
      place: حائل
      year: 1414/1993
  ids:
    openiti: 0751IbnQayyimJawziyya.Furusiyya
  sources:
    - work: kashf
      at: 2/1256
      for:
        - name
        - author
    - work: hadiyya
      at: 2/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-tabukiyya
  name:
    ar: الرسالة التبوكية
    en: al-Risala al-Tabukiyya
  genres:
    - piety
  prominence: 2
  aliases:
    popular-name:
      - زاد المهاجر إلى ربه
    english-title:
      - The Magnificent Journey
  editions:
    - shamela: 14211
      editor: محمد عزير شمس
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 7632
      editor: محمد جميل غازي
      publisher: مكتبة المدني
      place: جدة
  ids:
    openiti: 0751IbnQayyimJawziyya.RisalaTabukiyya
  sources:
    - work: openiti
      at: 0751IbnQayyimJawziyya.RisalaTabukiyya
      for:
        - author
    - work: shamela
      at: "14211"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asma-muallafat-shaykh-al-islam-ibn-taymiyya
  name:
    ar: أسماء مؤلفات شيخ الإسلام ابن تيمية
    en: Asma Mu'allafat Shaykh al-Islam Ibn Taymiyya
  attribution: disputed
  attribution_note: Printed under Ibn al-Qayyim's name; later editors assign it to Ibn Rushayyiq.
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 10713
      editor: صلاح الدين المنجد
      publisher: دار الكتاب الجديد
      place: بيروت
      year: 1403/1983
      volumes: 1
  ids:
    openiti: 0751IbnQayyimJawziyya.AsmaMuallafatIbnTaymiya
  review:
    status: model-labelled

- id: al-amthal-fi-al-quran
  name:
    ar: الأمثال في القرآن
    en: al-Amthal fi al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 928
      editor: أبو حذيفة إبراهيم بن محمد
      publisher: مكتبة الصحابة
      place: طنطا
      year: 1406/1986
  relations:
    part-of:
      - ilam-al-muwaqqiin
  ids:
    openiti: 0751IbnQayyimJawziyya.AmthalFiQuran
  note: A modern publication of extracts from the author's larger work.
  sources:
    - work: hadiyya
      at: 2/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tafsir-al-qayyim
  name:
    ar: التفسير القيم
    en: al-Tafsir al-Qayyim
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير ابن القيم
  editions:
    - shamela: 23606
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 1410
  sources:
    - work: shamela
      at: "23606"
      for:
        - author
  review:
    status: model-labelled

- id: al-jami-fi-amthal-al-quran
  name:
    ar: الجامع في أمثال القرآن
    en: al-Jami fi Amthal al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1477
      editor: أبو أويس الكردي
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1430/2009
  review:
    status: model-labelled

- id: al-salat-wa-ahkam-tarikiha
  name:
    ar: الصلاة وأحكام تاركها
    en: al-Salat wa-Ahkam Tarikiha
  genres:
    - fiqh-topics
  prominence: 2
  aliases:
    short-title:
      - كتاب الصلاة
    popular-name:
      - الصلاة وحكم تاركها
  editions:
    - shamela: 253
      editor: عدنان بن صفاخان البخاري
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: The largest of the rows.
    - shamela: 7661
      publisher: مكتبة الثقافة
  ids:
    openiti: 0751IbnQayyimJawziyya.Salat
  review:
    status: model-labelled

- id: al-kalam-ala-masalat-al-sama
  name:
    ar: الكلام على مسألة السماع
    en: al-Kalam ala Mas'alat al-Sama
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 18318
      editor: محمد عزير شمس
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
  ids:
    openiti: 0751IbnQayyimJawziyya.KalamCalaMasalatSamac
  sources:
    - work: openiti
      at: 0751IbnQayyimJawziyya.KalamCalaMasalatSamac
      for:
        - author
    - work: shamela
      at: "18318"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-ibn-al-qayyim-ila-ahad-ikhwanihi
  name:
    ar: رسالة ابن القيم إلى أحد إخوانه
    en: Risalat Ibn al-Qayyim ila Ahad Ikhwanihi
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 6666
      editor: عبد الله بن محمد المديفر
      publisher: مطابع الشرق الأوسط
      place: الرياض
      year: 1420
    - shamela: 11797
      editor: عبد الله بن محمد المديفر
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: The largest of the rows.
  sources:
    - work: shamela
      at: "11797"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-yadayn-fi-al-salat-ibn-qayyim-al-jawziyya
  name:
    ar: رفع اليدين في الصلاة
    en: Raf al-Yadayn fi al-Salat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 257
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
  ids:
    openiti: 0751IbnQayyimJawziyya.RafcYadaynFiSalat
  sources:
    - work: kashf
      at: 1/911
      for:
        - name
        - author
    - work: hadiyya
      at: 2/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sifat-al-munafiqin
  name:
    ar: صفات المنافقين
    en: Sifat al-Munafiqin
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 30842
      publisher: موقع وزارة الأوقاف السعودية
      year: 1410
  ids:
    openiti: 0751IbnQayyimJawziyya.SifatMunafiqin
  sources:
    - work: openiti
      at: 0751IbnQayyimJawziyya.SifatMunafiqin
      for:
        - author
    - work: shamela
      at: "30842"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: futya-fi-sighat-al-hamd
  name:
    ar: فتيا في صيغة الحمد
    en: Futya fi Sighat al-Hamd
  genres:
    - piety
  prominence: 1
  aliases:
    popular-name:
      - جواب في صيغ الحمد
      - صيغ الحمد
  editions:
    - shamela: 6841
      editor: محمد بن إبراهيم السعران
      publisher: دار العاصمة
      place: الرياض
      year: 1415
    - shamela: 18152
      editor: عبد الله بن سالم البطاطي
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: The largest of the rows.
  sources:
    - work: shamela
      at: "18152"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faida-jalila-fi-qawaid-al-asma-al-husna
  name:
    ar: فائدة جليلة في قواعد الأسماء الحسنى
    en: Fa'ida Jalila fi Qawa'id al-Asma al-Husna
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11329
      editor: عبد الرزاق بن عبد المحسن البدر
      publisher: مؤسسة غراس
      place: الكويت
      year: 1424/2003
  relations:
    part-of:
      - badai-al-fawaid
  ids:
    openiti: 0751IbnQayyimJawziyya.FaidaJalila
  note: A modern publication of extracts from the author's larger work.
  sources:
    - work: openiti
      at: 0751IbnQayyimJawziyya.FaidaJalila
      for:
        - author
    - work: shamela
      at: "11329"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maani-al-adawat-wa-al-huruf
  name:
    ar: معاني الأدوات والحروف
    en: Ma'ani al-Adawat wa-l-Huruf
    translit: Maʻānī al-adawāt wa-al-ḥurūf
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 2/1729
      for:
        - name
        - author
    - work: hadiyya
      at: 2/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: butlan-al-kimiya-min-arbain-wajhan
  name:
    ar: بطلان الكيمياء من أربعين وجها
    en: Butlan al-Kimiya min Arba'in Wajhan
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayan-al-dalil
  name:
    ar: بيان الدليل على استغناء المسابقة عن التحليل
    en: Bayan al-Dalil ala Istighna al-Musabaqa an al-Tahlil
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/158
      for:
        - author
  review:
    status: model-labelled

- id: jawabat-abidi-al-sulban
  name:
    ar: جوابات عابدي الصلبان
    en: Jawabat Abidi al-Sulban
  genres:
    - sects
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/158
      for:
        - author
  review:
    status: model-labelled
