- id: sahih-al-bukhari
  name:
    ar: صحيح البخاري
    en: Sahih al-Bukhari
    translit: Ṣaḥīḥ al-Bukhārī
  genres:
    - hadith-collections
  prominence: 5
  primary_hadith: true
  aliases:
    short-title:
      - الجامع الصحيح
      - الجامع المسند الصحيح
    full-title:
      - الجامع المسند الصحيح المختصر من أمور رسول الله وسننه وأيامه
    popular-name:
      - البخاري
      - بخاري شريف
    english-title:
      - The Translation of the Meanings of Sahih al-Bukhari
    english-gloss:
      - The Authentic Collection of al-Bukhari
  translations:
    - language: fr
      title: Les Traditions islamiques
    - language: de
      title: Nachrichten von Taten und Aussprüchen des Propheten Muhammad
    - language: tr
      title: Sahîh-i Buhârî
    - language: ru
      title: Сахих аль-Бухари
    - language: ur
      title: بخاری شریف
  editions:
    - shamela: 1681
      editor: محمد زهير بن ناصر الناصر
      publisher: السلطانية
      year: 1311
      volumes: 9
      canonical: true
      reason: The Sultaniyya text, based on al-Yunini's copy, with Abd al-Baqi's hadith numbers, which are usually cited.
    - shamela: 735
      editor: مصطفى ديب البغا
      publisher: دار ابن كثير
      year: 1414/1993
      volumes: 7
    - shamela: 1284
      publisher: دار التأصيل
      place: القاهرة
      year: 1433/2012
      volumes: 10
    - shamela: 1376
      publisher: دار عطاءات العلم
      year: 1437
    - shamela: 907
      editor: تقي الدين الندوي
      publisher: مركز الشيخ أبي الحسن الندوي للبحوث والدراسات الإسلامية
      year: 1432/2011
      volumes: 15
  ids:
    openiti: 0256Bukhari.Sahih
  sources:
    - work: kashf
      at: 1/541
      for:
        - author
    - work: hadiyya
      at: 2/16
      for:
        - author
    - work: kahhala
      at: 9/52
      for:
        - author
    - work: fihrist
      at: work_20487
      for:
        - author
  disagreements:
    - about: author
      shamela: 907
      reason: The row is the whole Sahih with al-Saharanfuri's marginal notes, and is listed under him.
  review:
    status: model-labelled

- id: al-adab-al-mufrad
  name:
    ar: الأدب المفرد
    en: al-Adab al-Mufrad
    translit: al-Adab al-mufrad
  genres:
    - hadith-collections
    - piety
  prominence: 4
  primary_hadith: true
  aliases:
    english-title:
      - Manners in Islam
      - A Code for Everyday Living
    english-gloss:
      - The Singular Book of Manners
  editions:
    - shamela: 12991
      editor: محمد فؤاد عبد الباقي
      publisher: المطبعة السلفية
      place: القاهرة
      year: 1379
      canonical: true
      reason: Abd al-Baqi's edition, whose hadith numbers are usually cited.
    - shamela: 9647
      editor: سمير الزهيري
      publisher: مكتبة المعارف
      place: الرياض
      year: 1419/1998
  ids:
    openiti: 0256Bukhari.AdabMufrad
  sources:
    - work: kashf
      at: 1/48
      for:
        - name
        - author
    - work: hadiyya
      at: 2/16
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarikh-al-kabir-al-bukhari
  name:
    ar: التاريخ الكبير
    en: al-Tarikh al-Kabir
    translit: al-Tārīkh al-kabīr
  genres:
    - biography
    - hadith-sciences
  prominence: 4
  aliases:
    popular-name:
      - تاريخ البخاري
    english-gloss:
      - The Great History
  editions:
    - shamela: 956
      editor: عبد الرحمن المعلمي
      canonical: true
      reason: The Hyderabad edition, whose volume and page numbers are usually cited.
    - shamela: 113
      editor: الدباسي والنحال
      publisher: الناشر المتميز
      place: الرياض
      year: 1440/2019
      volumes: 12
    - shamela: 12823
      editor: محمود خليل
  ids:
    openiti: 0256Bukhari.TarikhKabir
  sources:
    - work: kashf
      at: 1/287
      for:
        - author
    - work: hadiyya
      at: 2/16
      for:
        - name
        - author
    - work: kahhala
      at: 9/52
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarikh-al-awsat
  name:
    ar: التاريخ الأوسط
    en: al-Tarikh al-Awsat
    translit: al-Tārīkh al-awsaṭ
  genres:
    - biography
  prominence: 3
  aliases:
    popular-name:
      - التاريخ الصغير
  editions:
    - shamela: 5782
      editor: محمود إبراهيم زايد
      publisher: دار الوعي
      year: 1397/1977
  ids:
    openiti: 0256Bukhari.TarikhSaghir
  sources:
    - work: hadiyya
      at: 2/16
      for:
        - author
    - work: fihrist
      at: work_9804
      for:
        - author
  review:
    status: model-labelled

- id: al-duafa-al-saghir
  name:
    ar: الضعفاء الصغير
    en: al-Du'afa al-Saghir
  genres:
    - biography
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 10542
      editor: محمود إبراهيم زايد
      publisher: دار الوعي
      place: حلب
      year: 1396
      canonical: true
      reason: Zayid's edition, the older and more often cited of the two.
    - shamela: 8632
      editor: أحمد بن أبي العينين
      publisher: مكتبة ابن عباس
      year: 1426/2005
  sources:
    - work: shamela
      at: "10542"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khalq-afal-al-ibad
  name:
    ar: خلق أفعال العباد
    en: Khalq Af'al al-Ibad
    translit: Khalq afʻāl al-ʻibād
  genres:
    - creed
  prominence: 3
  primary_hadith: true
  aliases:
    english-gloss:
      - The Creation of the Acts of the Servants
  editions:
    - shamela: 9697
      editor: عبد الرحمن عميرة
      publisher: دار المعارف السعودية
      place: الرياض
  ids:
    openiti: 0256Bukhari.KhalqAfcal
  sources:
    - work: kashf
      at: 1/722
      for:
        - name
        - author
    - work: hadiyya
      at: 2/16
      for:
        - name
        - author
    - work: kahhala
      at: 9/52
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qiraa-khalf-al-imam-al-bukhari
  name:
    ar: القراءة خلف الإمام
    en: al-Qira'a Khalf al-Imam
    translit: al-Qirāʼah khalfa al-imām
  genres:
    - fiqh-topics
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - جزء القراءة خلف الإمام
      - جزء القراءة
  editions:
    - shamela: 8218
      editor: فضل الرحمن الثوري
      publisher: المكتبة السلفية
      year: 1400/1980
  ids:
    openiti: 0256Bukhari.QiraaKhalfaImam
  sources:
    - work: hadiyya
      at: 2/16
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-yadayn-al-bukhari
  name:
    ar: جزء رفع اليدين
    en: Juz Raf al-Yadayn
    translit: Juzʼ rafʻ al-yadayn
  genres:
    - fiqh-topics
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    full-title:
      - قرة العينين برفع اليدين في الصلاة
    popular-name:
      - رفع اليدين في الصلاة
  editions:
    - shamela: 1613
      editor: أحمد الشريف
      publisher: دار الأرقم
      place: الكويت
      year: 1404/1983
      volumes: 1
  ids:
    openiti: 0256Bukhari.QuratCaynanyn
  sources:
    - work: shamela
      at: "1613"
      for:
        - author
  review:
    status: model-labelled

- id: birr-al-walidayn-al-bukhari
  name:
    ar: بر الوالدين
    en: Birr al-Walidayn
  genres:
    - hadith-collections
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 1362
      editor: عبد العزيز بن حلمي مكي
      publisher: دار الذخائر
      place: القاهرة
      year: 1439/2018
      canonical: true
      reason: One of two editions of the same short text; neither is the standard one.
    - shamela: 1368
      editor: عبد العاطي محي الشرقاوي
      publisher: مكتبة الإمام البخاري
      year: 1435/2014
  sources:
    - work: kashf
      at: 2/1402
      for:
        - name
        - author
    - work: hadiyya
      at: 2/16
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asma-al-sahaba-al-bukhari
  name:
    ar: أسماء الصحابة للبخاري
    en: Asma al-Sahaba li-l-Bukhari
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/16
      for:
        - name
        - author
    - work: kashf
      at: 1/89
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kuna-al-bukhari
  name:
    ar: الكنى للبخاري
    en: al-Kuna li-l-Bukhari
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/52
      for:
        - author
      says:
        name: الأسماء والكنى
    - work: hadiyya
      at: 2/16
      for:
        - author
      says:
        name: الأسماء والكنى
  review:
    status: model-labelled

- id: al-musnad-al-kabir-al-bukhari
  name:
    ar: المسند الكبير للبخاري
    en: al-Musnad al-Kabir li-l-Bukhari
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kashf
      at: 2/1684
      for:
        - name
        - author
  review:
    status: model-labelled
