- id: majmu-al-fatawa
  name:
    ar: مجموع الفتاوى
    en: Majmu al-Fatawa
    translit: Majmūʻ al-fatāwá
  genres:
    - fatwas
    - compendia
  prominence: 5
  aliases:
    popular-name:
      - مجموع فتاوى ابن تيمية
      - فتاوى ابن تيمية
      - مجموع فتاوى شيخ الإسلام
    english-gloss:
      - The Collected Fatwas of Ibn Taymiyya
      - A Great Compilation of Fatwa
  editions:
    - shamela: 7289
      editor: عبد الرحمن بن محمد بن قاسم
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  ids:
    openiti: 0728IbnTaymiyya.MajmucFatawa
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.MajmucFatawa
      for:
        - author
  review:
    status: model-labelled

- id: al-fatawa-al-kubra-ibn-taymiyya
  name:
    ar: الفتاوى الكبرى
    en: al-Fatawa al-Kubra
    translit: al-Fatāwá al-kubrá
  genres:
    - fatwas
  prominence: 3
  editions:
    - shamela: 9690
      publisher: دار الكتب العلمية
      year: 1408/1987
      volumes: 6
  ids:
    openiti: 0728IbnTaymiyya.FatawaKubra
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.FatawaKubra
      for:
        - author
    - work: shamela
      at: "9690"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqida-al-wasitiyya
  name:
    ar: العقيدة الواسطية
    en: al-Aqida al-Wasitiyya
    translit: al-ʻAqīdah al-Wāsiṭīyah
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - الواسطية
    english-title:
      - Principles of Islamic Faith
    english-gloss:
      - The Wasiti Creed
      - The Creed to the People of Wasit
  translations:
    - language: fr
      title: La Profession de foi d'Ibn Taymiyya
  editions:
    - shamela: 22665
      editor: أشرف عبد المقصود
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1420/1999
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 18098
      editor: ابن مانع
      publisher: مكتبة المعارف
      place: الرياض
  ids:
    openiti: 0728IbnTaymiyya.CaqidaWasitiyya
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.CaqidaWasitiyya
      for:
        - author
    - work: shamela
      at: "22665"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fatwa-al-hamawiyya
  name:
    ar: الفتوى الحموية الكبرى
    en: al-Fatwa al-Hamawiyya al-Kubra
    translit: al-Fatwá al-Ḥamawīyah al-kubrá
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - الحموية
      - الفتوى الحموية
    popular-name:
      - العقيدة الحموية
    english-gloss:
      - The Fatwa for the People of Hama
  editions:
    - shamela: 18381
      editor: حمد بن عبد المحسن التويجري
      publisher: دار الصميعي
      place: الرياض
      year: 1425/2004
  ids:
    openiti: 0728IbnTaymiyya.HamawiyyaKubra
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.HamawiyyaKubra
      for:
        - author
    - work: shamela
      at: "18381"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadmuriyya
  name:
    ar: التدمرية
    en: al-Tadmuriyya
    translit: al-Tadmurīyah
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - الرسالة التدمرية
      - العقيدة التدمرية
    english-gloss:
      - The Palmyran Creed
      - The Epistle to the People of Palmyra
  editions:
    - shamela: 22666
      editor: محمد بن عودة السعوي
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1421/2000
  ids:
    openiti: 0728IbnTaymiyya.RisalaTadmuriyya
  sources:
    - work: shamela
      at: "22666"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhaj-al-sunna
  name:
    ar: منهاج السنة النبوية
    en: Minhaj al-Sunna al-Nabawiyya
    translit: Minhāj al-sunnah al-Nabawīyah
  genres:
    - creed
    - sects
  prominence: 4
  aliases:
    short-title:
      - منهاج السنة
    full-title:
      - منهاج السنة النبوية في نقض كلام الشيعة القدرية
    english-gloss:
      - The Way of the Prophetic Sunna
      - The Pathway of the Prophetic Sunna
  editions:
    - shamela: 927
      editor: محمد رشاد سالم
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      year: 1406/1986
      volumes: 9
  relations:
    study-of:
      - minhaj-al-karama
  ids:
    openiti: 0728IbnTaymiyya.MinhajSunna
  sources:
    - work: kashf
      at: 2/1872
      for:
        - name
        - author
    - work: hadiyya
      at: 1/107
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dar-taarud-al-aql-wa-al-naql
  name:
    ar: درء تعارض العقل والنقل
    en: Dar Ta'arud al-Aql wa-l-Naql
    translit: Darʼ taʻāruḍ al-ʻaql wa-al-naql
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - درء التعارض
    popular-name:
      - موافقة صحيح المنقول لصريح المعقول
    english-gloss:
      - Averting the Conflict between Reason and Revelation
      - Refutation of the Contradiction of Reason and Revelation
      - Averting the Conflict between Reason and Tradition
  editions:
    - shamela: 21506
      editor: محمد رشاد سالم
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      year: 1411/1991
      volumes: 10
  ids:
    openiti: 0728IbnTaymiyya.DarTacarud
  sources:
    - work: kashf
      at: 1/730
      for:
        - author
  review:
    status: model-labelled

- id: iqtida-al-sirat-al-mustaqim
  name:
    ar: اقتضاء الصراط المستقيم لمخالفة أصحاب الجحيم
    en: Iqtida al-Sirat al-Mustaqim
    translit: Iqtiḍāʼ al-ṣirāṭ al-mustaqīm li-mukhālafat aṣḥāb al-jaḥīm
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - اقتضاء الصراط المستقيم
    english-title:
      - Ibn Taimiya's Struggle against Popular Religion
    english-gloss:
      - The Necessity of the Straight Path
      - Following the Straight Path
  editions:
    - shamela: 11620
      editor: ناصر عبد الكريم العقل
      publisher: عالم الكتب
      place: بيروت
      year: 1419/1999
      volumes: 2
  ids:
    openiti: 0728IbnTaymiyya.IqtidaSirat
  sources:
    - work: kashf
      at: 1/135
      for:
        - author
    - work: hadiyya
      at: 1/105
      for:
        - author
  review:
    status: model-labelled

- id: al-jawab-al-sahih
  name:
    ar: الجواب الصحيح لمن بدل دين المسيح
    en: al-Jawab al-Sahih li-man Baddala Din al-Masih
    translit: al-Jawāb al-ṣaḥīḥ li-man baddala dīn al-Masīḥ
  genres:
    - sects
    - creed
  prominence: 3
  aliases:
    short-title:
      - الجواب الصحيح
    english-title:
      - A Muslim Theologian's Response to Christianity
    english-gloss:
      - The Correct Response to Those Who Have Changed the Religion of Christ
  editions:
    - shamela: 170
      editor: علي بن حسن وعبد العزيز بن إبراهيم وحمدان بن محمد
      publisher: دار العاصمة
      year: 1419/1999
      volumes: 6
  ids:
    openiti: 0728IbnTaymiyya.JawabSahih
  sources:
    - work: kashf
      at: 1/260
      for:
        - author
    - work: hadiyya
      at: 1/106
      for:
        - author
    - work: kahhala
      at: 1/261
      for:
        - author
  review:
    status: model-labelled

- id: al-siyasa-al-shariyya-ibn-taymiyya
  name:
    ar: السياسة الشرعية في إصلاح الراعي والرعية
    en: al-Siyasa al-Shar'iyya
    translit: al-Siyāsah al-sharʻīyah fī iṣlāḥ al-rāʻī wa-al-raʻīyah
  genres:
    - governance
  prominence: 4
  aliases:
    short-title:
      - السياسة الشرعية
    english-title:
      - Ibn Taimiyya on Public and Private Law in Islam
    english-gloss:
      - Governance according to God's Law
  translations:
    - language: fr
      title: Le Traité de droit public d'Ibn Taimiya
  editions:
    - shamela: 305
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: A critical edition.
    - shamela: 31237
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1418
      volumes: 1
  ids:
    openiti: 0728IbnTaymiyya.SiyasaSharciyya
  sources:
    - work: kashf
      at: 2/1011
      for:
        - name
        - author
    - work: hadiyya
      at: 1/106
      for:
        - name
        - author
    - work: kahhala
      at: 1/261
      for:
        - author
  review:
    status: model-labelled

- id: al-sarim-al-maslul
  name:
    ar: الصارم المسلول على شاتم الرسول
    en: al-Sarim al-Maslul
    translit: al-Ṣārim al-maslūl ʻalá shātim al-Rasūl
  genres:
    - creed
    - fiqh-topics
  prominence: 3
  aliases:
    short-title:
      - الصارم المسلول
    english-gloss:
      - The Drawn Sword against Those Who Insult the Messenger
      - The Unsheathed Sword
  editions:
    - shamela: 7344
      editor: محمد محيي الدين عبد الحميد
      publisher: الحرس الوطني السعودي
  ids:
    openiti: 0728IbnTaymiyya.SarimMaslul
  sources:
    - work: kashf
      at: 2/1069
      for:
        - name
        - author
    - work: hadiyya
      at: 1/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ubudiyya
  name:
    ar: العبودية
    en: al-Ubudiyya
    translit: al-ʻUbūdīyah
  genres:
    - creed
    - piety
  prominence: 3
  aliases:
    popular-name:
      - رسالة العبودية
    english-title:
      - Ibn Taymiyyah's Essay on Servitude
  translations:
    - language: tr
      title: Kulluk
  editions:
    - shamela: 22647
      editor: محمد زهير الشاويش
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1426/2005
  ids:
    openiti: 0728IbnTaymiyya.Cubudiyya
  sources:
    - work: shamela
      at: "22647"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iman-ibn-taymiyya
  name:
    ar: الإيمان
    en: al-Iman
    translit: al-Īmān
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - الإيمان الكبير
    english-title:
      - Book of Faith
  editions:
    - shamela: 7564
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: عمّان
      year: 1416/1996
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 264
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1413/1993
  ids:
    openiti: 0728IbnTaymiyya.Iman
  sources:
    - work: hadiyya
      at: 1/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muqaddima-fi-usul-al-tafsir
  name:
    ar: مقدمة في أصول التفسير
    en: Muqaddima fi Usul al-Tafsir
    translit: Muqaddimah fī uṣūl al-tafsīr
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    short-title:
      - مقدمة التفسير
    english-title:
      - An Introduction to the Principles of Tafseer
  editions:
    - shamela: 12081
      publisher: دار مكتبة الحياة
      place: بيروت
      year: 1980 CE
  ids:
    openiti: 0728IbnTaymiyya.MuqaddimaFiUsulTafsir
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.MuqaddimaFiUsulTafsir
      for:
        - author
    - work: shamela
      at: "12081"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-malam
  name:
    ar: رفع الملام عن الأئمة الأعلام
    en: Raf al-Malam an al-A'imma al-A'lam
    translit: Rafʻ al-malām ʻan al-aʼimmah al-aʻlām
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - رفع الملام
    english-gloss:
      - Removing the Blame from the Great Imams
  editions:
    - shamela: 4118
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      place: الرياض
      year: 1403/1983
  ids:
    openiti: 0728IbnTaymiyya.RafcMalam
  sources:
    - work: kashf
      at: 1/911
      for:
        - name
        - author
    - work: hadiyya
      at: 1/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-mantiqiyyin
  name:
    ar: الرد على المنطقيين
    en: al-Radd ala al-Mantiqiyyin
    translit: al-Radd ʻalá al-manṭiqīyīn
  genres:
    - logic
    - creed
  prominence: 3
  aliases:
    english-gloss:
      - Refutation of the Logicians
  editions:
    - shamela: 7626
      publisher: دار المعرفة
      place: بيروت
  ids:
    openiti: 0728IbnTaymiyya.RaddCalaMantiqiyyin
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.RaddCalaMantiqiyyin
      for:
        - author
    - work: shamela
      at: "7626"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayan-talbis-al-jahmiyya
  name:
    ar: بيان تلبيس الجهمية في تأسيس بدعهم الكلامية
    en: Bayan Talbis al-Jahmiyya
    translit: Bayān talbīs al-Jahmīyah fī taʼsīs bidaʻihim al-kalāmīyah
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - بيان تلبيس الجهمية
    popular-name:
      - نقض التأسيس
  editions:
    - shamela: 2864
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      year: 1426
      volumes: 10
  relations:
    study-of:
      - asas-al-taqdis
  ids:
    openiti: 0728IbnTaymiyya.BayanTalbisJahmiyya
  sources:
    - work: idah
      at: 1/204
      for:
        - author
    - work: hadiyya
      at: 1/105
      for:
        - author
  review:
    status: model-labelled

- id: al-furqan-bayna-awliya-al-rahman
  name:
    ar: الفرقان بين أولياء الرحمن وأولياء الشيطان
    en: al-Furqan bayna Awliya al-Rahman wa-Awliya al-Shaytan
    translit: al-Furqān bayna awliyāʼ al-Raḥmān wa-awliyāʼ al-Shayṭān
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - The Criterion Between the Allies of the Merciful and the Allies of the Devil
  editions:
    - shamela: 21499
      editor: عبد القادر الأرناؤوط
  ids:
    openiti: 0728IbnTaymiyya.FurqanBaynaAwliya
  sources:
    - work: hadiyya
      at: 1/106
      for:
        - author
  review:
    status: model-labelled

- id: qaida-jalila-fi-al-tawassul
  name:
    ar: قاعدة جليلة في التوسل والوسيلة
    en: Qa'ida Jalila fi al-Tawassul wa-l-Wasila
    translit: Qāʻidah jalīlah fī al-tawassul wa-al-wasīlah
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - التوسل والوسيلة
  editions:
    - shamela: 22649
      editor: ربيع بن هادي عمير المدخلي
      publisher: مكتبة الفرقان
      place: عجمان
      year: 1422/2001
  ids:
    openiti: 0728IbnTaymiyya.QacidaJalila
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.QacidaJalila
      for:
        - author
    - work: shamela
      at: "22649"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hisba-ibn-taymiyya
  name:
    ar: الحسبة في الإسلام
    en: al-Hisba fi al-Islam
    translit: al-Ḥisbah fī al-Islām
  genres:
    - governance
  prominence: 3
  aliases:
    short-title:
      - الحسبة
    english-title:
      - Public Duties in Islam
  translations:
    - language: fr
      title: Traité sur la hisba
  editions:
    - shamela: 7263
      publisher: دار الكتب العلمية
  ids:
    openiti: 0728IbnTaymiyya.Hisba
  sources:
    - work: shamela
      at: "7263"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kalim-al-tayyib
  name:
    ar: الكلم الطيب
    en: al-Kalim al-Tayyib
    translit: al-Kalim al-ṭayyib
  genres:
    - piety
  prominence: 3
  aliases:
    english-title:
      - The Goodly Word
  editions:
    - shamela: 21578
      editor: السيد الجميلي
      publisher: دار الفكر اللبناني
      place: بيروت
      canonical: true
      reason: The row that carries the work under its own title.
    - shamela: 327
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1977 CE
  ids:
    openiti: 0728IbnTaymiyya.KalimTayyib
  sources:
    - work: kashf
      at: 2/1506
      for:
        - name
        - author
    - work: hadiyya
      at: 1/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amrad-al-qulub
  name:
    ar: أمراض القلوب وشفاؤها
    en: Amrad al-Qulub wa-Shifa'uha
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - أمراض القلوب
    english-title:
      - Diseases of the Hearts and Their Cures
  editions:
    - shamela: 1512
      publisher: المطبعة السلفية
      place: القاهرة
      year: 1399
  ids:
    openiti: 0728IbnTaymiyya.AmradQulub
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.AmradQulub
      for:
        - author
    - work: shamela
      at: "1512"
      for:
        - author
  review:
    status: model-labelled

- id: al-istiqama-ibn-taymiyya
  name:
    ar: الاستقامة
    en: al-Istiqama
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6820
      editor: محمد رشاد سالم
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      volumes: 2
  ids:
    openiti: 0728IbnTaymiyya.Istiqama
  sources:
    - work: hadiyya
      at: 1/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nubuwwat-ibn-taymiyya
  name:
    ar: النبوات
    en: al-Nubuwwat
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11817
      editor: عبد العزيز بن صالح الطويان
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1420/2000
      volumes: 2
  ids:
    openiti: 0728IbnTaymiyya.Nubuwwat
  sources:
    - work: idah
      at: 1/345
      for:
        - author
    - work: hadiyya
      at: 1/106
      for:
        - author
  review:
    status: model-labelled

- id: al-qawaid-al-nuraniyya
  name:
    ar: القواعد النورانية
    en: al-Qawa'id al-Nuraniyya
  genres:
    - legal-maxims
    - general-fiqh
  prominence: 2
  aliases:
    full-title:
      - القواعد النورانية الفقهية
  editions:
    - shamela: 21729
      editor: أحمد بن محمد الخليل
      publisher: دار ابن الجوزي
      year: 1422
  ids:
    openiti: 0728IbnTaymiyya.QawacidNuraniyya
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.QawacidNuraniyya
      for:
        - author
    - work: shamela
      at: "21729"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-umdat-al-fiqh-ibn-taymiyya
  name:
    ar: شرح عمدة الفقه
    en: Sharh Umdat al-Fiqh
    translit: Sharḥ ʻUmdat al-fiqh
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - شرح العمدة
  editions:
    - shamela: 151
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      volumes: 5
      canonical: true
      reason: Gathers the surviving parts; the other rows each hold one part.
    - shamela: 14500
      editor: سعود بن صالح العطيشان
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1412
    - shamela: 11251
      editor: خالد بن علي بن محمد المشيقح
      publisher: دار العاصمة
      place: الرياض
      year: 1418/1997
    - shamela: 17073
      editor: عبد العزيز بن أحمد بن محمد بن حمود المشيقح
      publisher: دار العاصمة
      place: الرياض
      year: 1429/2008
    - shamela: 17417
      editor: زائد بن أحمد النشيري
      publisher: دار الأنصاري
      year: 1417/1996
      volumes: 2
    - shamela: 10810
      editor: صالح بن محمد الحسن
      publisher: مكتبة الحرمين
      place: الرياض
      year: 1409/1988
      volumes: 2
  relations:
    commentary-on:
      - umdat-al-fiqh
  ids:
    openiti: 0728IbnTaymiyya.SharhCumdatFiqh
  sources:
    - work: hadiyya
      at: 1/106
      for:
        - author
  review:
    status: model-labelled

- id: al-safadiyya
  name:
    ar: الصفدية
    en: al-Safadiyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 22874
      editor: محمد رشاد سالم
      publisher: مكتبة ابن تيمية
      year: 1406
      volumes: 1
  ids:
    openiti: 0728IbnTaymiyya.Safadiyya
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.Safadiyya
      for:
        - author
    - work: shamela
      at: "22874"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-masail-ibn-taymiyya
  name:
    ar: جامع المسائل
    en: Jami al-Masa'il
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 145376
      publisher: دار عطاءات العلم
  review:
    status: model-labelled

- id: ahadith-al-qussas
  name:
    ar: أحاديث القصاص
    en: Ahadith al-Qussas
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 22812
      editor: محمد بن لطفي الصباغ
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1405/1985
  ids:
    openiti: 0728IbnTaymiyya.AhadithQussas
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.AhadithQussas
      for:
        - author
    - work: shamela
      at: "22812"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbaun-al-taymiyya
  name:
    ar: الأربعون التيمية
    en: al-Arba'un al-Taymiyya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9370
      editor: أحمد إبراهيم الحاج
      publisher: مؤسسة الريان للتراث
      place: بيروت
      year: 1418/1997
  ids:
    openiti: 0728IbnTaymiyya.ArbacunaTaymiyya
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.ArbacunaTaymiyya
      for:
        - author
    - work: shamela
      at: "9370"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-ibn-taymiyya
  name:
    ar: الأمر بالمعروف والنهي عن المنكر
    en: al-Amr bi-l-Ma'ruf wa-l-Nahy an al-Munkar
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 30903
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1418
      volumes: 1
  ids:
    openiti: 0728IbnTaymiyya.AmrBiMacruf
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.AmrBiMacruf
      for:
        - author
    - work: shamela
      at: "30903"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ikhnaiyya-ibn-taymiyya
  name:
    ar: الإخنائية
    en: al-Ikhna'iyya
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - الرد على الإخنائي
  editions:
    - shamela: 9277
      editor: أحمد بن مونس العنزي
      publisher: دار الخراز
      place: جدة
      year: 1420/2000
    - shamela: 37816
      editor: الداني بن منير آل زهوي
      publisher: المكتبة العصرية
      place: بيروت
      year: 1423
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0728IbnTaymiyya.RaddCalaAkhnai
  sources:
    - work: shamela
      at: "37816"
      for:
        - author
  review:
    status: model-labelled

- id: al-iklil-fi-al-mutashabih-wa-al-tawil
  name:
    ar: الإكليل في المتشابه والتأويل
    en: al-Iklil fi al-Mutashabih wa-l-Ta'wil
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 9220
      editor: محمد الشيمي شحاته
      publisher: دار الإيمان
      place: الإسكندرية
  ids:
    openiti: 0728IbnTaymiyya.Iklil
  sources:
    - work: shamela
      at: "9220"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iman-al-awsat
  name:
    ar: الإيمان الأوسط
    en: al-Iman al-Awsat
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 20587
      editor: علي بن بخيت الزهراني
      publisher: دار ابن الجوزي
      year: 1423
  sources:
    - work: hadiyya
      at: 1/106
      for:
        - author
  review:
    status: model-labelled

- id: al-istighatha-fi-al-radd-ala-al-bakri
  name:
    ar: الاستغاثة في الرد على البكري
    en: al-Istighatha fi al-Radd ala al-Bakri
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - الرد على البكري
  editions:
    - shamela: 18328
      editor: عبد الله بن دجين السهلي
      publisher: مكتبة دار المنهاج
      place: الرياض
      year: 1426
  sources:
    - work: hadiyya
      at: 1/106
      for:
        - author
  review:
    status: model-labelled

- id: al-intisar-li-ahl-al-athar
  name:
    ar: الانتصار لأهل الأثر
    en: al-Intisar li-Ahl al-Athar
  genres:
    - sects
  prominence: 2
  aliases:
    popular-name:
      - نقض المنطق
  editions:
    - shamela: 303
      editor: عبد الرحمن بن حسن قائد
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
  ids:
    openiti: 0728IbnTaymiyya.Intisar
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.Intisar
      for:
        - author
    - work: shamela
      at: "303"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-iraqiyya
  name:
    ar: التحفة العراقية
    en: al-Tuhfa al-Iraqiyya
  genres:
    - piety
  prominence: 2
  aliases:
    full-title:
      - التحفة العراقية في الأعمال القلبية
  editions:
    - shamela: 6827
      publisher: المطبعة السلفية
      place: القاهرة
      year: 1399
  ids:
    openiti: 0728IbnTaymiyya.TuhfaCiraqiyya
  sources:
    - work: idah
      at: 1/254
      for:
        - name
        - author
    - work: hadiyya
      at: 1/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tisiniyya-ibn-taymiyya
  name:
    ar: التسعينية
    en: al-Tis'iniyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 17581
      editor: محمد بن إبراهيم العجلان
      publisher: مكتبة المعارف
      place: الرياض
      year: 1420/1999
      volumes: 3
  ids:
    openiti: 0728IbnTaymiyya.Tisciniyya
  sources:
    - work: shamela
      at: "17581"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hasana-wa-al-sayyia
  name:
    ar: الحسنة والسيئة
    en: al-Hasana wa-l-Sayyi'a
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 7609
      publisher: دار الكتب العلمية
      place: بيروت
  ids:
    openiti: 0728IbnTaymiyya.HasanaWaSayyia
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.HasanaWaSayyia
      for:
        - author
    - work: shamela
      at: "7609"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-subki-fi-masalat-taliq-al-talaq
  name:
    ar: الرد على السبكي في مسألة تعليق الطلاق
    en: al-Radd ala al-Subki fi Mas'alat Ta'liq al-Talaq
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 32384
      editor: عبد الله بن محمد المزروع
      year: 1440/2019
      volumes: 2
  ids:
    openiti: 0728IbnTaymiyya.RaddCalaSubki
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.RaddCalaSubki
      for:
        - author
    - work: shamela
      at: "32384"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-shadhili
  name:
    ar: الرد على الشاذلي في حزبيه وما صنفه في آداب الطريق
    en: al-Radd ala al-Shadhili
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 1463
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
  ids:
    openiti: 0728IbnTaymiyya.RaddCalaShadhili
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.RaddCalaShadhili
      for:
        - author
    - work: shamela
      at: "1463"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-man-qala-bi-fana-al-janna-wa-al-nar
  name:
    ar: الرد على من قال بفناء الجنة والنار
    en: al-Radd ala Man Qala bi-Fana al-Janna wa-l-Nar
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 2908
      editor: محمد بن عبد الله السمهري
      publisher: دار بلنسية
      place: الرياض
      year: 1415/1995
  ids:
    openiti: 0728IbnTaymiyya.RaddCalaManQalaBiFanaJanna
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.RaddCalaManQalaBiFanaJanna
      for:
        - author
    - work: shamela
      at: "2908"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-akmaliyya
  name:
    ar: الرسالة الأكملية في ما يجب لله من صفات الكمال
    en: al-Risala al-Akmaliyya
  genres:
    - creed
  prominence: 1
  aliases:
    short-title:
      - الرسالة الأكملية
  editions:
    - shamela: 7631
      publisher: مطبعة المدني
      year: 1403/1983
  ids:
    openiti: 0728IbnTaymiyya.RisalaAkmaliyya
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.RisalaAkmaliyya
      for:
        - author
    - work: shamela
      at: "7631"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-arshiyya
  name:
    ar: الرسالة العرشية
    en: al-Risala al-Arshiyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 10784
      publisher: المطبعة السلفية
      place: القاهرة
      year: 1399
  sources:
    - work: shamela
      at: "10784"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-madaniyya
  name:
    ar: الرسالة المدنية في تحقيق المجاز والحقيقة في صفات الله
    en: al-Risala al-Madaniyya
  genres:
    - creed
  prominence: 1
  aliases:
    short-title:
      - الرسالة المدنية
  editions:
    - shamela: 7635
      editor: محمد عبد الرزاق حمزة
      publisher: مطبعة المدني
      place: القاهرة
  ids:
    openiti: 0728IbnTaymiyya.RisalaMadaniyya
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.RisalaMadaniyya
      for:
        - author
    - work: shamela
      at: "7635"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zuhd-wa-al-wara-wa-al-ibada
  name:
    ar: الزهد والورع والعبادة
    en: al-Zuhd wa-l-Wara wa-l-Ibada
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 6826
      editor: حماد سلامة ومحمد عويضة
      publisher: مكتبة المنار
      year: 1407
  ids:
    openiti: 0728IbnTaymiyya.ZuhdWaWarac
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.ZuhdWaWarac
      for:
        - author
    - work: shamela
      at: "6826"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qasida-al-taiyya-fi-al-qadar
  name:
    ar: القصيدة التائية في القدر
    en: al-Qasida al-Ta'iyya fi al-Qadar
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - تائية ابن تيمية
  editions:
    - shamela: 792
      editor: محمد بن إبراهيم الحمد
      publisher: دار ابن خزيمة
      place: الرياض
      year: 1424/2003
  ids:
    openiti: 0728IbnTaymiyya.QasidaTaiyyaFiQadar
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.QasidaTaiyyaFiQadar
      for:
        - author
    - work: shamela
      at: "792"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-al-mardiniyya
  name:
    ar: المسائل الماردينية
    en: al-Masa'il al-Mardiniyya
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 96844
      editor: محمد حامد الفقي
      publisher: دار الفلاح
  sources:
    - work: shamela
      at: "96844"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-wa-al-ajwiba-ibn-taymiyya
  name:
    ar: المسائل والأجوبة
    en: al-Masa'il wa-l-Ajwiba
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 13088
      editor: أبو عبد الله حسين بن عكاشة
      publisher: دار الفاروق الحديثة
      place: القاهرة
      year: 1425/2004
      volumes: 1
  sources:
    - work: shamela
      at: "13088"
      for:
        - author
  review:
    status: model-labelled

- id: al-mustadrak-ala-majmu-al-fatawa
  name:
    ar: المستدرك على مجموع الفتاوى
    en: al-Mustadrak ala Majmu al-Fatawa
  genres:
    - compendia
  prominence: 2
  aliases:
    full-title:
      - المستدرك على مجموع فتاوى شيخ الإسلام
  editions:
    - shamela: 10284
      year: 1418
      volumes: 5
  relations:
    continuation-of:
      - majmu-al-fatawa
  ids:
    openiti: 0728IbnTaymiyya.MustadrakCalaMajmucFatawa
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.MustadrakCalaMajmucFatawa
      for:
        - author
    - work: shamela
      at: "10284"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nusayriyya-tughat-suriya
  name:
    ar: النصيرية طغاة سورية أو العلويون كما سماهم الفرنسيون
    en: al-Nusayriyya Tughat Suriya
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 8596
      publisher: دار الإفتاء
      place: الرياض
  ids:
    openiti: 0728IbnTaymiyya.Nusayriyya
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.Nusayriyya
      for:
        - author
    - work: shamela
      at: "8596"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasita-bayna-al-haqq-wa-al-khalq
  name:
    ar: الواسطة بين الحق والخلق
    en: al-Wasita bayna al-Haqq wa-l-Khalq
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 8983
      editor: محمد بن جميل زينو
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  ids:
    openiti: 0728IbnTaymiyya.WasitaBaynaHaqqWaKhalq
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.WasitaBaynaHaqqWaKhalq
      for:
        - author
    - work: shamela
      at: "8983"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-murtad
  name:
    ar: بغية المرتاد في الرد على المتفلسفة والقرامطة والباطنية
    en: Bughyat al-Murtad
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - بغية المرتاد
    popular-name:
      - السبعينية
  editions:
    - shamela: 11071
      editor: موسى الدويش
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1415/1995
  ids:
    openiti: 0728IbnTaymiyya.BughyatMurtad
  sources:
    - work: hadiyya
      at: 1/106
      for:
        - author
  review:
    status: model-labelled

- id: al-ihtijaj-bi-al-qadar
  name:
    ar: الاحتجاج بالقدر
    en: al-Ihtijaj bi-l-Qadar
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 301
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1404
  ids:
    openiti: 0728IbnTaymiyya.IhtijajBiQadar
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.IhtijajBiQadar
      for:
        - author
    - work: shamela
      at: "301"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-qawl-fi-masalat-isa-kalimat-allah
  name:
    ar: تحقيق القول في مسألة عيسى كلمة الله والقرآن كلام الله
    en: Tahqiq al-Qawl fi Mas'alat Isa Kalimat Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 22667
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1412/1992
  ids:
    openiti: 0728IbnTaymiyya.TahqiqQawlFiMasalatCisa
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.TahqiqQawlFiMasalatCisa
      for:
        - author
    - work: shamela
      at: "22667"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-rajul-al-aqil
  name:
    ar: تنبيه الرجل العاقل على تمويه الجدل الباطل
    en: Tanbih al-Rajul al-Aqil
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 18645
      editor: علي بن محمد العمران ومحمد عزير شمس
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
  ids:
    openiti: 0728IbnTaymiyya.TanbihRajulCaqil
  sources:
    - work: kashf
      at: 1/487
      for:
        - author
  review:
    status: model-labelled

- id: jami-al-rasail
  name:
    ar: جامع الرسائل
    en: Jami al-Rasa'il
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 22653
      editor: محمد رشاد سالم
      publisher: دار العطاء
      place: الرياض
      year: 1422/2001
      volumes: 2
  sources:
    - work: shamela
      at: "22653"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawab-al-itiradat-al-misriyya
  name:
    ar: جواب الاعتراضات المصرية على الفتيا الحموية
    en: Jawab al-I'tiradat al-Misriyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 291
      editor: محمد عزير شمس
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
  sources:
    - work: hadiyya
      at: 1/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawab-fi-al-halif-bi-ghayr-allah
  name:
    ar: جواب في الحلف بغير الله والصلاة إلى القبور
    en: Jawab fi al-Halif bi-Ghayr Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 21565
      year: 1431
      volumes: 1
  ids:
    openiti: 0728IbnTaymiyya.JawabFiHilf
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.JawabFiHilf
      for:
        - author
    - work: shamela
      at: "21565"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hijab-al-mara-wa-libasuha-fi-al-salat
  name:
    ar: حجاب المرأة ولباسها في الصلاة
    en: Hijab al-Mar'a wa-Libasuha fi al-Salat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11150
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      year: 1405/1985
  sources:
    - work: shamela
      at: "11150"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: huquq-al-al-bayt
  name:
    ar: حقوق آل البيت
    en: Huquq Al al-Bayt
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11162
      editor: عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
  ids:
    openiti: 0728IbnTaymiyya.HuquqAlBayt
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.HuquqAlBayt
      for:
        - author
    - work: shamela
      at: "11162"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daqaiq-al-tafsir
  name:
    ar: دقائق التفسير
    en: Daqa'iq al-Tafsir
  genres:
    - tafsir
  prominence: 2
  aliases:
    full-title:
      - دقائق التفسير الجامع لتفسير ابن تيمية
  editions:
    - shamela: 5487
      editor: محمد السيد الجليند
      publisher: مؤسسة علوم القرآن
      place: دمشق
      year: 1404
      volumes: 6
  ids:
    openiti: 0728IbnTaymiyya.DaqaiqTafsir
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.DaqaiqTafsir
      for:
        - author
    - work: shamela
      at: "5487"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ras-al-husayn
  name:
    ar: رأس الحسين
    en: Ra's al-Husayn
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 892
      editor: السيد الجميلي
  ids:
    openiti: 0728IbnTaymiyya.RasHusayn
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.RasHusayn
      for:
        - author
    - work: shamela
      at: "892"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-usul-al-din
  name:
    ar: رسالة في أصول الدين
    en: Risala fi Usul al-Din
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11216
      year: 1400/1980
  sources:
    - work: shamela
      at: "11216"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-fadl-al-khulafa-al-rashidin
  name:
    ar: رسالة في فضل الخلفاء الراشدين
    en: Risala fi Fadl al-Khulafa al-Rashidin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 38157
      publisher: دار الصحابة للتراث
      year: 1412/1992
  sources:
    - work: shamela
      at: "38157"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ziyarat-al-qubur-wa-al-istinjad-bi-al-maqbur
  name:
    ar: زيارة القبور والاستنجاد بالمقبور
    en: Ziyarat al-Qubur wa-l-Istinjad bi-l-Maqbur
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6919
      publisher: دار طيبة
      place: الرياض
  ids:
    openiti: 0728IbnTaymiyya.ZiyaratQubur
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.ZiyaratQubur
      for:
        - author
    - work: shamela
      at: "6919"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sujud-al-tilawa
  name:
    ar: سجود التلاوة معانيه وأحكامه
    en: Sujud al-Tilawa
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 11238
      editor: فواز أحمد زمرلي
      publisher: دار ابن حزم
      place: بيروت
      year: 1416/1996
  ids:
    openiti: 0728IbnTaymiyya.SujudTilawa
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.SujudTilawa
      for:
        - author
    - work: shamela
      at: "11238"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sunnat-al-jumua
  name:
    ar: سنة الجمعة
    en: Sunnat al-Jumu'a
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 11240
      editor: أبو عبد الله سعد المزعل
      publisher: دار ابن حزم
      place: بيروت
      year: 1415/1994
  ids:
    openiti: 0728IbnTaymiyya.SunnatJumca
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.SunnatJumca
      for:
        - author
    - work: shamela
      at: "11240"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-aqida-al-isfahaniyya
  name:
    ar: شرح العقيدة الأصفهانية
    en: Sharh al-Aqida al-Isfahaniyya
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - شرح الأصفهانية
  editions:
    - shamela: 11248
      editor: محمد بن رياض الأحمد
      publisher: المكتبة العصرية
      place: بيروت
      year: 1425
  ids:
    openiti: 0728IbnTaymiyya.SharhCaqidaIsfahaniyya
  sources:
    - work: hadiyya
      at: 1/106
      for:
        - author
  review:
    status: model-labelled

- id: sharh-hadith-al-nuzul
  name:
    ar: شرح حديث النزول
    en: Sharh Hadith al-Nuzul
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11258
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1397/1977
  ids:
    openiti: 0728IbnTaymiyya.SharhHadithNuzul
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.SharhHadithNuzul
      for:
        - author
    - work: shamela
      at: "11258"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fasl-fi-tazkiyat-al-nafs
  name:
    ar: فصل في تزكية النفس
    en: Fasl fi Tazkiyat al-Nafs
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 133364
      editor: فواز محمد العوضي
      publisher: مكتبة النهج الواضح
      place: الكويت
      year: 1439/2018
  ids:
    openiti: 0728IbnTaymiyya.FaslFiTazkiyyatNafs
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.FaslFiTazkiyyatNafs
      for:
        - author
    - work: shamela
      at: "133364"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadl-abi-bakr-al-siddiq
  name:
    ar: فضل أبي بكر الصديق
    en: Fadl Abi Bakr al-Siddiq
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 22808
      editor: عبد العزيز بن محمد الفريح
      publisher: مجلة جامعة أم القرى لعلوم الشريعة واللغة العربية وآدابها
      year: 1422/2001
  ids:
    openiti: 0728IbnTaymiyya.FadlAbiBakr
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.FadlAbiBakr
      for:
        - author
    - work: shamela
      at: "22808"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qaida-tatadamman-dhikr-malabis-al-nabi
  name:
    ar: قاعدة تتضمن ذكر ملابس النبي وسلاحه ودوابه
    en: Qa'ida Tatadamman Dhikr Malabis al-Nabi
  genres:
    - hanbali-fiqh
  prominence: 1
  aliases:
    popular-name:
      - القرمانية
  editions:
    - shamela: 22648
      editor: أبو محمد أشرف بن عبد المقصود
      publisher: مكتبة أضواء السلف
      year: 1422/2002
  ids:
    openiti: 0728IbnTaymiyya.QacidaTatadammanuDhikrMalabisNabi
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.QacidaTatadammanuDhikrMalabisNabi
      for:
        - author
    - work: shamela
      at: "22648"
      for:
        - author
  review:
    status: model-labelled

- id: qaida-jamia-fi-tawhid-allah
  name:
    ar: قاعدة جامعة في توحيد الله وإخلاص الوجه والعمل له عبادة واستعانة
    en: Qa'ida Jami'a fi Tawhid Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11285
      editor: عبد الله بن محمد البصيري
      publisher: دار العاصمة
      place: الرياض
      year: 1418/1997
  ids:
    openiti: 0728IbnTaymiyya.QacidaJamicaFiTawhid
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.QacidaJamicaFiTawhid
      for:
        - author
    - work: shamela
      at: "11285"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qaida-hasana-fi-al-baqiyat-al-salihat
  name:
    ar: قاعدة حسنة في الباقيات الصالحات
    en: Qa'ida Hasana fi al-Baqiyat al-Salihat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 22650
      editor: أبو محمد أشرف بن عبد المقصود
      publisher: مكتبة أضواء السلف
      year: 1422/2002
  ids:
    openiti: 0728IbnTaymiyya.QacidaHasanaFiBaqiyat
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.QacidaHasanaFiBaqiyat
      for:
        - author
    - work: shamela
      at: "22650"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qaida-azima-fi-al-farq-bayna-ibadat-ahl-al-islam
  name:
    ar: قاعدة عظيمة في الفرق بين عبادات أهل الإسلام والإيمان وعبادات أهل الشرك والنفاق
    en: Qa'ida Azima fi al-Farq bayna Ibadat Ahl al-Islam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12769
      editor: سليمان بن صالح الغصن
      publisher: دار العاصمة
      place: الرياض
      year: 1418/1997
      volumes: 1
  ids:
    openiti: 0728IbnTaymiyya.QacidaCazimaFiFarq
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.QacidaCazimaFiFarq
      for:
        - author
    - work: shamela
      at: "12769"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qaida-fi-al-inghimas-fi-al-aduww
  name:
    ar: قاعدة في الانغماس في العدو وهل يباح
    en: Qa'ida fi al-Inghimas fi al-Aduww
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 11288
      editor: أبو محمد أشرف بن عبد المقصود
      publisher: مكتبة أضواء السلف
      year: 1422/2002
  ids:
    openiti: 0728IbnTaymiyya.QacidaFiInghimas
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.QacidaFiInghimas
      for:
        - author
    - work: shamela
      at: "11288"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qaida-fi-al-sabr
  name:
    ar: قاعدة في الصبر
    en: Qa'ida fi al-Sabr
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 12153
      editor: محمد بن خليفة بن علي التميمي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422/2002
  ids:
    openiti: 0728IbnTaymiyya.QacidaFiSabr
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.QacidaFiSabr
      for:
        - author
    - work: shamela
      at: "12153"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qaida-fi-al-mahabba
  name:
    ar: قاعدة في المحبة
    en: Qa'ida fi al-Mahabba
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 11289
      editor: محمد رشاد سالم
      publisher: مكتبة التراث الإسلامي
      place: القاهرة
  sources:
    - work: shamela
      at: "11289"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qaida-mukhtasara-fi-qital-al-kuffar
  name:
    ar: قاعدة مختصرة في قتال الكفار ومهادنتهم وتحريم قتلهم لمجرد كفرهم
    en: Qa'ida Mukhtasara fi Qital al-Kuffar
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 147669
      editor: عبد العزيز بن عبد الله بن إبراهيم الزير آل حمد
      year: 1425/2004
  sources:
    - work: shamela
      at: "147669"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qaida-mukhtasara-fi-wujub-taat-allah
  name:
    ar: قاعدة مختصرة في وجوب طاعة الله ورسوله وولاة الأمور
    en: Qa'ida Mukhtasara fi Wujub Ta'at Allah
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 11290
      editor: عبد الرزاق بن عبد المحسن البدر
      publisher: الحرس الوطني السعودي
      year: 1417
  sources:
    - work: shamela
      at: "11290"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majmuat-al-rasail-wa-al-masail
  name:
    ar: مجموعة الرسائل والمسائل
    en: Majmu'at al-Rasa'il wa-l-Masa'il
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 11730
      editor: السيد محمد رشيد رضا
      publisher: لجنة التراث العربي
      volumes: 2
  ids:
    openiti: 0728IbnTaymiyya.MajmucatRasailWaMasail
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.MajmucatRasailWaMasail
      for:
        - author
    - work: shamela
      at: "11730"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masala-fi-al-murabata-bi-al-thughur
  name:
    ar: مسألة في المرابطة بالثغور أفضل أم المجاورة بمكة
    en: Mas'ala fi al-Murabata bi-l-Thughur
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 11578
      publisher: مكتبة أضواء السلف
      year: 1422/2002
  ids:
    openiti: 0728IbnTaymiyya.MasalaFiMurabata
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.MasalaFiMurabata
      for:
        - author
    - work: shamela
      at: "11578"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masala-fi-al-kanais
  name:
    ar: مسألة في الكنائس
    en: Mas'ala fi al-Kana'is
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 22651
      editor: علي بن عبد العزيز الشبل
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1416
  ids:
    openiti: 0728IbnTaymiyya.MasalaFiKanais
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.MasalaFiKanais
      for:
        - author
    - work: shamela
      at: "22651"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masala-fi-tawhid-al-falasifa
  name:
    ar: مسألة في توحيد الفلاسفة
    en: Mas'ala fi Tawhid al-Falasifa
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 147670
      editor: مبارك بن راشد الحثلان
      publisher: دار الفتح للدراسات والنشر
      year: 1439/2018
  ids:
    openiti: 0728IbnTaymiyya.MasalaFiTawhidFalasifa
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.MasalaFiTawhidFalasifa
      for:
        - author
    - work: shamela
      at: "147670"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masala-fima-idha-kana-fi-al-abd-mahabba
  name:
    ar: مسألة فيما إذا كان في العبد محبة لما هو خير وحق ومحمود في نفسه
    en: Mas'ala fima idha Kana fi al-Abd Mahabba
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 22668
      editor: محمد رشاد سالم
      year: 1403
  ids:
    openiti: 0728IbnTaymiyya.FiCabdMahabba
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.FiCabdMahabba
      for:
        - author
    - work: shamela
      at: "22668"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manasik-al-hajj
  name:
    ar: مناسك الحج
    en: Manasik al-Hajj
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 147665
      editor: أنس بن عادل اليتامي
      publisher: دار ركائز
      place: الكويت
      year: 1439/2018
  ids:
    openiti: 0728IbnTaymiyya.ManasikHajj
  sources:
    - work: hadiyya
      at: 1/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naqd-maratib-al-ijma
  name:
    ar: نقد مراتب الإجماع
    en: Naqd Maratib al-Ijma
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 8630
      editor: حسن أحمد إسبر
      publisher: دار ابن حزم
      place: بيروت
      year: 1419/1998
  relations:
    study-of:
      - maratib-al-ijma
  ids:
    openiti: 0728IbnTaymiyya.NaqdMaratibIjmac
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.NaqdMaratibIjmac
      for:
        - author
    - work: shamela
      at: "8630"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masalat-huduth-al-alam-li-ibn-taymiyya
  name:
    ar: مسألة حدوث العالم لابن تيمية
    en: Mas'alat Huduth al-Alam li-Ibn Taymiyya
    translit: Masʼalat ḥudūth al-ʻālam li-Ibn Taymīyah
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0728IbnTaymiyya.MasalatHuduthCalam
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.MasalatHuduthCalam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mazalim-al-mushtaraka
  name:
    ar: المظالم المشتركة
    en: al-Mazalim al-Mushtaraka
    translit: al-Maẓālim al-mushtarakah
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 0728IbnTaymiyya.MazalimMushtaraka
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.MazalimMushtaraka
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nazariyyat-al-aqd-li-ibn-taymiyya
  name:
    ar: نظرية العقد لابن تيمية
    en: Nazariyyat al-Aqd li-Ibn Taymiyya
    translit: Naẓarīyat al-ʻaqd li-Ibn Taymīyah
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 0728IbnTaymiyya.NazariyyatCaqd
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.NazariyyatCaqd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qaida-fi-al-amwal-al-sultaniyya
  name:
    ar: قاعدة في الأموال السلطانية
    en: Qa'ida fi al-Amwal al-Sultaniyya
    translit: Qāʻidah fī al-amwāl al-sulṭānīyah
  genres:
    - governance
  prominence: 2
  ids:
    openiti: 0728IbnTaymiyya.QacidaFiAmwalSultaniyya
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.QacidaFiAmwalSultaniyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-balabakkiyya
  name:
    ar: الرسالة البعلبكية
    en: al-Risala al-Ba'labakkiyya
    translit: al-Risālah al-Baʻlabakkīyah
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0728IbnTaymiyya.RisalaBaclabakkiyya
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.RisalaBaclabakkiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-qubrusiyya
  name:
    ar: الرسالة القبرصية
    en: al-Risala al-Qubrusiyya
    translit: al-Risālah al-Qubruṣīyah
  genres:
    - sects
  prominence: 2
  ids:
    openiti: 0728IbnTaymiyya.RisalaQubrusiyya
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.RisalaQubrusiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasiyya-al-kubra
  name:
    ar: الوصية الكبرى
    en: al-Wasiyya al-Kubra
    translit: al-Waṣīyah al-kubrá
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0728IbnTaymiyya.WasiyyaKubra
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.WasiyyaKubra
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasiyya-al-sughra
  name:
    ar: الوصية الصغرى
    en: al-Wasiyya al-Sughra
    translit: al-Waṣīyah al-ṣughrá
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0728IbnTaymiyya.WasiyyaSughra
  sources:
    - work: openiti
      at: 0728IbnTaymiyya.WasiyyaSughra
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ijtima-wa-l-iftiraq
  name:
    ar: الاجتماع والافتراق في مسائل الأيمان والطلاق
    en: al-Ijtima wa-l-Iftiraq fi Masa'il al-Ayman wa-l-Talaq
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/105
      for:
        - name
        - author
    - work: idah
      at: 1/25
      for:
        - author
      says:
        name: الاجتماع والفراق في مسائل الايمان والطلاق
  review:
    status: model-labelled

- id: bayan-al-dalil-ala-butlan-al-tahlil
  name:
    ar: بيان الدليل على بطلان التحليل
    en: Bayan al-Dalil ala Butlan al-Tahlil
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/105
      for:
        - name
        - author
    - work: idah
      at: 1/205
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafdil-salihi-al-nas-ala-sair-al-ajnas
  name:
    ar: تفضيل صالحي الناس على سائر الأجناس
    en: Tafdil Salihi al-Nas ala Sa'ir al-Ajnas
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/106
      for:
        - author
    - work: idah
      at: 1/312
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawab-ahl-al-ilm-wa-l-iman
  name:
    ar: جواب أهل العلم والإيمان
    en: Jawab Ahl al-Ilm wa-l-Iman
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/106
      for:
        - name
        - author
    - work: idah
      at: 1/371
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawab-al-bahir-fi-zuwwar-al-maqabir
  name:
    ar: الجواب الباهر في زوار المقابر
    en: al-Jawab al-Bahir fi Zuwwar al-Maqabir
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/106
      for:
        - name
        - author
    - work: idah
      at: 1/371
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lamhat-al-mukhtatif
  name:
    ar: لمحة المختطف في الفرق بين الطلاق والحلف
    en: Lamhat al-Mukhtatif fi al-Farq bayna al-Talaq wa-l-Halif
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/106
      for:
        - author
      says:
        name: لمحة المختلف في الفرق بين اليمين والحلف
    - work: idah
      at: 2/409
      for:
        - author
      says:
        name: لمحة المختلف فى الفرق بين اليمين والحلف
  review:
    status: model-labelled

- id: maarij-al-wusul-ibn-taymiyya
  name:
    ar: معارج الوصول لابن تيمية
    en: Ma'arij al-Wusul li-Ibn Taymiyya
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/106
      for:
        - name
        - author
    - work: idah
      at: 2/503
      for:
        - name
        - author
  review:
    status: model-labelled
