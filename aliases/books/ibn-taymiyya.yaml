- id: majmu-al-fatawa
  name:
    ar: مجموع الفتاوى
    en: Majmu al-Fatawa
  genres:
    - fatwas
    - compendia
  prominence: 5
  aliases:
    popular-name:
      - مجموع فتاوى ابن تيمية
      - فتاوى ابن تيمية
      - مجموع فتاوى شيخ الإسلام
  editions:
    - shamela: 7289
  review:
    status: model-labelled

- id: al-fatawa-al-kubra-ibn-taymiyya
  name:
    ar: الفتاوى الكبرى
    en: al-Fatawa al-Kubra
  genres:
    - fatwas
  prominence: 3
  editions:
    - shamela: 9690
  review:
    status: model-labelled

- id: al-aqida-al-wasitiyya
  name:
    ar: العقيدة الواسطية
    en: al-Aqida al-Wasitiyya
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - الواسطية
    english-gloss:
      - The Wasiti Creed
  editions:
    - shamela: 22665
      editor: أشرف عبد المقصود
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 18098
      editor: ابن مانع
  review:
    status: model-labelled

- id: al-fatwa-al-hamawiyya
  name:
    ar: الفتوى الحموية الكبرى
    en: al-Fatwa al-Hamawiyya al-Kubra
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - الحموية
      - الفتوى الحموية
    popular-name:
      - العقيدة الحموية
  editions:
    - shamela: 18381
  review:
    status: model-labelled

- id: al-tadmuriyya
  name:
    ar: التدمرية
    en: al-Tadmuriyya
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - الرسالة التدمرية
      - العقيدة التدمرية
  editions:
    - shamela: 22666
  review:
    status: model-labelled

- id: minhaj-al-sunna
  name:
    ar: منهاج السنة النبوية
    en: Minhaj al-Sunna al-Nabawiyya
  genres:
    - creed
    - sects
  prominence: 4
  aliases:
    short-title:
      - منهاج السنة
    full-title:
      - منهاج السنة النبوية في نقض كلام الشيعة القدرية
  editions:
    - shamela: 927
  relations:
    study-of:
      - minhaj-al-karama
  review:
    status: model-labelled

- id: dar-taarud-al-aql-wa-al-naql
  name:
    ar: درء تعارض العقل والنقل
    en: Dar Ta'arud al-Aql wa al-Naql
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
  editions:
    - shamela: 21506
  review:
    status: model-labelled

- id: iqtida-al-sirat-al-mustaqim
  name:
    ar: اقتضاء الصراط المستقيم لمخالفة أصحاب الجحيم
    en: Iqtida al-Sirat al-Mustaqim
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - اقتضاء الصراط المستقيم
  editions:
    - shamela: 11620
  review:
    status: model-labelled

- id: al-jawab-al-sahih
  name:
    ar: الجواب الصحيح لمن بدل دين المسيح
    en: al-Jawab al-Sahih li-man Baddala Din al-Masih
  genres:
    - sects
    - creed
  prominence: 3
  aliases:
    short-title:
      - الجواب الصحيح
    english-title:
      - A Muslim Theologian's Response to Christianity
  editions:
    - shamela: 170
  review:
    status: model-labelled

- id: al-siyasa-al-shariyya-ibn-taymiyya
  name:
    ar: السياسة الشرعية في إصلاح الراعي والرعية
    en: al-Siyasa al-Shar'iyya
  genres:
    - governance
  prominence: 4
  aliases:
    short-title:
      - السياسة الشرعية
    english-title:
      - Ibn Taimiyya on Public and Private Law in Islam
  editions:
    - shamela: 305
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 31237
      publisher: الأوقاف السعودية
  review:
    status: model-labelled

- id: al-sarim-al-maslul
  name:
    ar: الصارم المسلول على شاتم الرسول
    en: al-Sarim al-Maslul
  genres:
    - creed
    - fiqh-topics
  prominence: 3
  aliases:
    short-title:
      - الصارم المسلول
  editions:
    - shamela: 7344
  review:
    status: model-labelled

- id: al-ubudiyya
  name:
    ar: العبودية
    en: al-Ubudiyya
  genres:
    - creed
    - piety
  prominence: 3
  aliases:
    popular-name:
      - رسالة العبودية
    english-title:
      - Ibn Taymiyyah's Essay on Servitude
  editions:
    - shamela: 22647
  review:
    status: model-labelled

- id: al-iman-ibn-taymiyya
  name:
    ar: الإيمان
    en: al-Iman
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
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 264
      editor: الألباني
  review:
    status: model-labelled

- id: muqaddima-fi-usul-al-tafsir
  name:
    ar: مقدمة في أصول التفسير
    en: Muqaddima fi Usul al-Tafsir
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
  review:
    status: model-labelled

- id: raf-al-malam
  name:
    ar: رفع الملام عن الأئمة الأعلام
    en: Raf al-Malam an al-A'imma al-A'lam
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - رفع الملام
  editions:
    - shamela: 4118
  review:
    status: model-labelled

- id: al-radd-ala-al-mantiqiyyin
  name:
    ar: الرد على المنطقيين
    en: al-Radd ala al-Mantiqiyyin
  genres:
    - logic
    - creed
  prominence: 3
  aliases:
    english-gloss:
      - Refutation of the Logicians
  editions:
    - shamela: 7626
  review:
    status: model-labelled

- id: bayan-talbis-al-jahmiyya
  name:
    ar: بيان تلبيس الجهمية في تأسيس بدعهم الكلامية
    en: Bayan Talbis al-Jahmiyya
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
  relations:
    study-of:
      - asas-al-taqdis
  review:
    status: model-labelled

- id: al-furqan-bayna-awliya-al-rahman
  name:
    ar: الفرقان بين أولياء الرحمن وأولياء الشيطان
    en: al-Furqan bayna Awliya al-Rahman wa Awliya al-Shaytan
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - The Criterion Between the Allies of the Merciful and the Allies of the Devil
  editions:
    - shamela: 21499
  review:
    status: model-labelled

- id: qaida-jalila-fi-al-tawassul
  name:
    ar: قاعدة جليلة في التوسل والوسيلة
    en: Qa'ida Jalila fi al-Tawassul wa al-Wasila
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - التوسل والوسيلة
  editions:
    - shamela: 22649
  review:
    status: model-labelled

- id: al-hisba-ibn-taymiyya
  name:
    ar: الحسبة في الإسلام
    en: al-Hisba fi al-Islam
  genres:
    - governance
  prominence: 3
  aliases:
    short-title:
      - الحسبة
    english-title:
      - Public Duties in Islam
  editions:
    - shamela: 7263
  review:
    status: model-labelled

- id: al-kalim-al-tayyib
  name:
    ar: الكلم الطيب
    en: al-Kalim al-Tayyib
  genres:
    - piety
  prominence: 3
  aliases:
    english-title:
      - The Goodly Word
  editions:
    - shamela: 21578
      canonical: true
      reason: The row that carries the work under its own title.
    - shamela: 327
      editor: الألباني
  review:
    status: model-labelled

- id: amrad-al-qulub
  name:
    ar: أمراض القلوب وشفاؤها
    en: Amrad al-Qulub wa Shifa'uha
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
  review:
    status: model-labelled

- id: sharh-umdat-al-fiqh-ibn-taymiyya
  name:
    ar: شرح عمدة الفقه
    en: Sharh Umdat al-Fiqh
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - شرح العمدة
  editions:
    - shamela: 151
      publisher: عطاءات العلم
      canonical: true
      reason: Gathers the surviving parts; the other rows each hold one part.
    - shamela: 14500
    - shamela: 11251
    - shamela: 17073
    - shamela: 17417
    - shamela: 10810
  relations:
    commentary-on:
      - umdat-al-fiqh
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
  review:
    status: model-labelled
