- id: musnad-ahmad
  name:
    ar: مسند أحمد
    en: Musnad Ahmad
    translit: Musnad Aḥmad
  genres:
    - hadith-collections
  prominence: 5
  primary_hadith: true
  aliases:
    short-title:
      - المسند
    popular-name:
      - مسند الإمام أحمد
      - مسند أحمد بن حنبل
      - مسند ابن حنبل
    english-title:
      - Musnad Imam Ahmad bin Hanbal
  editions:
    - shamela: 25794
      editor: شعيب الأرنؤوط وعادل مرشد وآخرون
      publisher: مؤسسة الرسالة
      year: 1421/2001
      volumes: 50
      canonical: true
      reason: The complete critical edition, whose hadith numbers are usually cited.
    - shamela: 98139
      editor: أحمد شاكر
      publisher: دار الحديث
      place: القاهرة
      year: 1416/1995
      volumes: 20
    - publisher: المطبعة الميمنية
      place: القاهرة
      year: 1313
      volumes: 6
  ids:
    openiti: 0241IbnHanbal.Musnad
  sources:
    - work: ibn-al-nadim
      at: "285"
      for:
        - author
  review:
    status: model-labelled

- id: al-zuhd-ahmad
  name:
    ar: الزهد
    en: al-Zuhd
    translit: al-Zuhd
  genres:
    - piety
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    english-gloss:
      - The Book of Renunciation
      - The Book of Asceticism
  editions:
    - shamela: 8494
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1420/1999
      volumes: 1
  ids:
    openiti: 0241IbnHanbal.Zuhd
  sources:
    - work: kashf
      at: 2/1422
      for:
        - name
        - author
    - work: hadiyya
      at: 1/48
      for:
        - name
        - author
    - work: kahhala
      at: 2/96
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "285"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-sahaba-ahmad
  name:
    ar: فضائل الصحابة
    en: Fada'il al-Sahaba
    translit: Faḍāʼil al-Ṣaḥābah
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    english-gloss:
      - Virtues of the Companions
  editions:
    - shamela: 13136
      editor: وصي الله محمد عباس
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1403/1983
      volumes: 2
  ids:
    openiti: 0241IbnHanbal.FadailSahaba
  sources:
    - work: hadiyya
      at: 1/48
      for:
        - author
    - work: ibn-al-nadim
      at: "285"
      for:
        - author
  review:
    status: model-labelled

- id: usul-al-sunna-ahmad
  name:
    ar: أصول السنة
    en: Usul al-Sunna
    translit: Uṣūl al-sunnah
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - Foundations of the Sunnah
  translations:
    - language: fr
      title: Les Fondements de la Sunna
  editions:
    - shamela: 6418
      publisher: دار المنار
      place: الخرج
      year: 1411
  ids:
    openiti: 0241IbnHanbal.UsulSunna
  sources:
    - work: openiti
      at: 0241IbnHanbal.UsulSunna
      for:
        - author
    - work: shamela
      at: "6418"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-jahmiyya-wa-al-zanadiqa
  name:
    ar: الرد على الجهمية والزنادقة
    en: al-Radd ala al-Jahmiyya wa-l-Zanadiqa
    translit: al-Radd ʻalá al-Jahmīyah wa-al-zanādiqah
  attribution: disputed
  attribution_note: Hanbali authorities cite it as Ahmad's, while al-Dhahabi and some modern scholars doubt it.
  genres:
    - creed
    - sects
  prominence: 3
  aliases:
    short-title:
      - الرد على الجهمية
    popular-name:
      - الرد على الزنادقة والجهمية
    english-gloss:
      - Refutation of the Jahmites and the Heretics
  editions:
    - shamela: 7623
      editor: صبري بن سلامة شاهين
      publisher: دار الثبات
  ids:
    openiti: 0241IbnHanbal.RaddCalaZanadiqa
  sources:
    - work: hadiyya
      at: 1/48
      for:
        - author
    - work: ibn-al-nadim
      at: "285"
      for:
        - author
  review:
    status: model-labelled

- id: al-ilal-wa-marifat-al-rijal
  name:
    ar: العلل ومعرفة الرجال
    en: al-Ilal wa-Ma'rifat al-Rijal
    translit: al-ʻIlal wa-maʻrifat al-rijāl
  genres:
    - hadith-defects
  prominence: 3
  aliases:
    short-title:
      - العلل
  editions:
    - shamela: 2331
      recension:
        ar: عبد الله بن أحمد
        en: Abd Allah ibn Ahmad
      editor: وصي الله بن محمد عباس
      publisher: دار الخاني
      place: الرياض
      year: 1422
      volumes: 3
      canonical: true
      reason: His son's recension, the fullest and the one usually meant.
    - shamela: 6044
      recension:
        ar: المروذي
        en: al-Marrudhi
      editor: صبحي السامرائي
      publisher: مكتبة المعارف
      place: الرياض
      year: 1409
    - shamela: 10272
      recension:
        ar: المروذي
        en: al-Marrudhi
      editor: وصي الله عباس
      publisher: الدار السلفية
      place: بومباي
      year: 1408/1988
      supplement: true
  ids:
    openiti: 0241IbnHanbal.CilalWaMacrifa
  sources:
    - work: ibn-al-nadim
      at: "285"
      for:
        - author
  review:
    status: model-labelled

- id: masail-ahmad-riwayat-abi-dawud
  name:
    ar: مسائل الإمام أحمد رواية أبي داود
    en: Masa'il al-Imam Ahmad Riwayat Abi Dawud
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - مسائل الإمام أحمد
    popular-name:
      - مسائل أبي داود
  editions:
    - shamela: 21487
      recension:
        ar: أبي داود السجستاني
        en: Abu Dawud al-Sijistani
      editor: أبو معاذ طارق بن عوض الله بن محمد
      publisher: مكتبة ابن تيمية
      year: 1420/1999
  sources:
    - work: shamela
      at: "21487"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masail-ahmad-riwayat-abd-allah
  name:
    ar: مسائل الإمام أحمد رواية ابنه عبد الله
    en: Masa'il al-Imam Ahmad Riwayat Ibnihi Abd Allah
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - مسائل الإمام أحمد
    popular-name:
      - مسائل عبد الله بن أحمد
  editions:
    - shamela: 6105
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1401/1981
  ids:
    openiti: 0241IbnHanbal.MasailRiwayatCabdAllah
  sources:
    - work: openiti
      at: 0241IbnHanbal.MasailRiwayatCabdAllah
      for:
        - author
    - work: shamela
      at: "6105"
      for:
        - author
  review:
    status: model-labelled

- id: masail-ahmad-riwayat-salih
  name:
    ar: مسائل الإمام أحمد رواية ابنه صالح
    en: Masa'il al-Imam Ahmad Riwayat Ibnihi Salih
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - مسائل الإمام أحمد
    popular-name:
      - مسائل صالح بن أحمد
  editions:
    - shamela: 6106
      editor: فضل الرحمن دين محمد
      publisher: الدار العلمية
      place: دلهي
      year: 1408/1988
      volumes: 3
  ids:
    openiti: 0241IbnHanbal.MasailRiwayatSalih
  sources:
    - work: openiti
      at: 0241IbnHanbal.MasailRiwayatSalih
      for:
        - author
  review:
    status: model-labelled

- id: al-asami-wa-al-kuna-ahmad-ibn-hanbal
  name:
    ar: الأسامي والكنى
    en: al-Asami wa-l-Kuna
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5780
      editor: عبد الله بن يوسف الجديع
      publisher: مكتبة دار الأقصى
      place: الكويت
      year: 1406/1985
  ids:
    openiti: 0241IbnHanbal.AsamiWaKuna
  sources:
    - work: openiti
      at: 0241IbnHanbal.AsamiWaKuna
      for:
        - author
  review:
    status: model-labelled

- id: al-ashriba-ahmad-ibn-hanbal
  name:
    ar: الأشربة
    en: al-Ashriba
  genres:
    - hanbali-fiqh
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 12995
      editor: صبحي السامرائي
      publisher: عالم الكتب
      year: 1405/1985
  ids:
    openiti: 0241IbnHanbal.Ashriba
  sources:
    - work: ibn-al-nadim
      at: "285"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sualat-abi-dawud-li-al-imam-ahmad
  name:
    ar: سؤالات أبي داود للإمام أحمد
    en: Su'alat Abi Dawud li-l-Imam Ahmad
  genres:
    - hadith-defects
  prominence: 2
  aliases:
    full-title:
      - سؤالات أبي داود للإمام أحمد بن حنبل في جرح الرواة وتعديلهم
  editions:
    - shamela: 5945
      editor: زياد محمد منصور
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1414
  ids:
    openiti: 0241IbnHanbal.SualatAbiDawudLiIbnHanbal
  sources:
    - work: shamela
      at: "5945"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sualat-al-athram-li-ahmad-ibn-hanbal
  name:
    ar: سؤالات الأثرم لأحمد بن حنبل
    en: Su'alat al-Athram li-Ahmad ibn Hanbal
  genres:
    - hadith-defects
  prominence: 1
  aliases:
    short-title:
      - سؤالات الأثرم
  editions:
    - shamela: 25873
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1425/2004
  sources:
    - work: shamela
      at: "25873"
      for:
        - author
  review:
    status: model-labelled

- id: masail-al-imam-ahmad-riwayat-ibn-hani
  name:
    ar: مسائل الإمام أحمد رواية ابن هانئ
    en: Masa'il al-Imam Ahmad Riwayat Ibn Hani
    translit: Masāʼil al-Imām Aḥmad riwāyat Ibn Hāniʼ
  genres:
    - hanbali-fiqh
  prominence: 2
  ids:
    openiti: 0241IbnHanbal.MasailRiwayatIbnHani
  sources:
    - work: openiti
      at: 0241IbnHanbal.MasailRiwayatIbnHani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-iman-ahmad-ibn-hanbal
  name:
    ar: كتاب الإيمان لأحمد بن حنبل
    en: Kitab al-Iman li-Ahmad ibn Hanbal
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/48
      for:
        - name
        - author
    - work: kashf
      at: 2/1401
      for:
        - name
        - author
  review:
    status: model-labelled
