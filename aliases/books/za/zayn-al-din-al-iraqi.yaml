- id: alfiyyat-al-iraqi
  name:
    ar: ألفية العراقي
    en: Alfiyyat al-Iraqi
    translit: Alfīyat al-ʻIrāqī
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    full-title:
      - التبصرة والتذكرة في علوم الحديث
    popular-name:
      - التبصرة والتذكرة
      - ألفية الحديث
  editions:
    - shamela: 354
      editor: عبد المحسن بن محمد القاسم
      year: 1442/2021
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 5902
      editor: ماهر الفحل
  relations:
    versification-of:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0806IbnHusaynZaynDinCiraqi.AlfiyyatTabsira
  sources:
    - work: kashf
      at: 1/156
      for:
        - name
        - author
    - work: fihrist
      at: work_4855
      for:
        - author
  review:
    status: model-labelled

- id: sharh-al-tabsira-wa-al-tadhkira
  name:
    ar: شرح التبصرة والتذكرة
    en: Sharh al-Tabsira wa-l-Tadhkira
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 1779
      editor: عبد اللطيف الهميم وماهر ياسين فحل
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
      volumes: 2
  relations:
    commentary-on:
      - alfiyyat-al-iraqi
  sources:
    - work: shamela
      at: "1779"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taqyid-wa-al-idah
  name:
    ar: التقييد والإيضاح شرح مقدمة ابن الصلاح
    en: al-Taqyid wa-l-Idah
    translit: al-Taqyīd wa-al-īḍāḥ sharḥ Muqaddimat Ibn al-Ṣalāḥ
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - التقييد والإيضاح
  editions:
    - shamela: 7581
      editor: عبد الرحمن محمد عثمان
      publisher: المكتبة السلفية
      place: المدينة المنورة
      year: 1389/1969
  relations:
    commentary-on:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0806IbnHusaynZaynDinCiraqi.Taqyid
  sources:
    - work: hadiyya
      at: 1/562
      for:
        - author
  review:
    status: model-labelled

- id: al-mughni-an-haml-al-asfar
  name:
    ar: المغني عن حمل الأسفار
    en: al-Mughni an Haml al-Asfar
    translit: al-Mughnī ʻan ḥaml al-asfār
  genres:
    - takhrij
  prominence: 3
  aliases:
    popular-name:
      - تخريج أحاديث الإحياء
      - تخريج الإحياء
  editions:
    - shamela: 21550
      publisher: دار ابن حزم
      place: بيروت
      year: 1426/2005
  relations:
    study-of:
      - ihya-ulum-al-din
  ids:
    openiti: 0806IbnHusaynZaynDinCiraqi.Mughni
  sources:
    - work: hadiyya
      at: 1/562
      for:
        - name
        - author
    - work: kahhala
      at: 5/204
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarh-al-tathrib
  name:
    ar: طرح التثريب في شرح التقريب
    en: Tarh al-Tathrib
    translit: Ṭarḥ al-tathrīb fī sharḥ al-Taqrīb
  co_authors:
    - wali-al-din-al-iraqi
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - طرح التثريب
  editions:
    - shamela: 11036
  relations:
    commentary-on:
      - taqrib-al-asanid
  ids:
    openiti: 0806IbnHusaynZaynDinCiraqi.TarhTarthib
  note: Completed by the author's son Wali al-Din.
  sources:
    - work: hadiyya
      at: 1/562
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqrib-al-asanid
  name:
    ar: تقريب الأسانيد وترتيب المسانيد
    en: Taqrib al-Asanid
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30115
  sources:
    - work: kashf
      at: 1/464
      for:
        - author
    - work: hadiyya
      at: 1/562
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alfiyyat-al-sira
  name:
    ar: ألفية السيرة النبوية
    en: Alfiyyat al-Sira al-Nabawiyya
  genres:
    - sira
  prominence: 2
  aliases:
    short-title:
      - ألفية السيرة
    full-title:
      - نظم الدرر السنية في السير الزكية
  editions:
    - shamela: 23660
      publisher: دار المنهاج
      place: بيروت
      year: 1426
  ids:
    openiti: 0806IbnHusaynZaynDinCiraqi.AlfiyyatSira
  sources:
    - work: hadiyya
      at: 1/562
      for:
        - author
    - work: kahhala
      at: 5/204
      for:
        - author
  review:
    status: model-labelled

- id: al-arbaun-al-ushariyya
  name:
    ar: الأربعون العشارية
    en: al-Arba'un al-Ushariyya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5715
      editor: بدر عبد الله البدر
      publisher: دار ابن حزم
      place: بيروت
      year: 1413/1992
  ids:
    openiti: 0806IbnHusaynZaynDinCiraqi.ArbacunaCushariyya
  sources:
    - work: fihrist
      at: work_20407
      for:
        - name
        - author
    - work: openiti
      at: 0806IbnHusaynZaynDinCiraqi.ArbacunaCushariyya
      for:
        - author
    - work: shamela
      at: "5715"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawsia-ala-al-iyal
  name:
    ar: التوسعة على العيال
    en: al-Tawsi'a ala al-Iyal
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 29509
      editor: مسعد عبد الحميد السعدني
  ids:
    openiti: 0806IbnHusaynZaynDinCiraqi.TawsicaCalaCiyal
  sources:
    - work: openiti
      at: 0806IbnHusaynZaynDinCiraqi.TawsicaCalaCiyal
      for:
        - author
    - work: shamela
      at: "29509"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mustakhraj-ala-al-mustadrak
  name:
    ar: المستخرج على المستدرك للحاكم
    en: al-Mustakhraj ala al-Mustadrak
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - أمالي العراقي
  editions:
    - shamela: 6008
      editor: محمد عبد المنعم رشاد
      publisher: مكتبة السنة
      place: القاهرة
      year: 1410
  relations:
    study-of:
      - al-mustadrak
  ids:
    openiti: 0806IbnHusaynZaynDinCiraqi.MustakhrajCalaMustadrak
  sources:
    - work: openiti
      at: 0806IbnHusaynZaynDinCiraqi.MustakhrajCalaMustadrak
      for:
        - author
    - work: shamela
      at: "6008"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wafayat-li-al-iraqi
  name:
    ar: الوفيات
    en: al-Wafayat
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1078
      editor: أحمد عبد الستار
      publisher: دار الذخائر
      year: 1439/2018
  sources:
    - work: shamela
      at: "1078"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khamsat-ahadith-min-amali-al-hafiz-al-iraqi
  name:
    ar: خمسة أحاديث من أمالي الحافظ العراقي
    en: Khamsat Ahadith min Amali al-Hafiz al-Iraqi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9484
      editor: محمد زياد تكلة
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1421/2001
  ids:
    openiti: 0806IbnHusaynZaynDinCiraqi.KhamsatAhadith
  sources:
    - work: openiti
      at: 0806IbnHusaynZaynDinCiraqi.KhamsatAhadith
      for:
        - author
    - work: shamela
      at: "9484"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhayl-al-iraqi-ala-al-ibar
  name:
    ar: ذيل العراقي على العبر
    en: Dhayl al-Iraqi ala al-Ibar
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 110
      editor: أحمد عبد الستار
      publisher: دار الذخائر
      year: 1440/2019
  relations:
    continuation-of:
      - al-ibar-fi-khabar-man-ghabar
  sources:
    - work: shamela
      at: "110"
      for:
        - author
  review:
    status: model-labelled

- id: dhayl-mizan-al-itidal
  name:
    ar: ذيل ميزان الاعتدال
    en: Dhayl Mizan al-I'tidal
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5847
      editor: علي محمد معوض وعادل أحمد عبد الموجود
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1416/1995
  relations:
    continuation-of:
      - mizan-al-itidal
  ids:
    openiti: 0806IbnHusaynZaynDinCiraqi.DhaylMizan
  sources:
    - work: openiti
      at: 0806IbnHusaynZaynDinCiraqi.DhaylMizan
      for:
        - author
    - work: shamela
      at: "5847"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qurrat-al-ayn-bi-al-masarra
  name:
    ar: قرة العين بالمسرة بوفاء الدين
    en: Qurrat al-Ayn bi-l-Masarra
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 16877
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1411/1991
  ids:
    openiti: 0806IbnHusaynZaynDinCiraqi.QurratCain
  sources:
    - work: kashf
      at: 2/1324
      for:
        - author
  review:
    status: model-labelled

- id: al-baith-ala-al-khalas
  name:
    ar: الباعث على الخلاص من حوادث القصاص
    en: al-Ba'ith ala al-Khalas min Hawadith al-Qussas
    translit: al-Bāʻith ʻalá al-khalāṣ min ḥawādith al-quṣṣāṣ
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/218
      for:
        - name
        - author
    - work: hadiyya
      at: 1/562
      for:
        - name
        - author
    - work: kahhala
      at: 5/204
      for:
        - name
        - author
    - work: tdv
      at: iraki-zeynuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mahajjat-al-qurab
  name:
    ar: محجة القرب إلى محبة العرب
    en: Mahajjat al-Qurab ila Mahabbat al-Arab
    translit: Maḥajjat al-qurab ilá maḥabbat al-ʻArab
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 0806IbnHusaynZaynDinCiraqi.Mahajja
  sources:
    - work: openiti
      at: 0806IbnHusaynZaynDinCiraqi.Mahajja
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masala-fi-qass-al-sharib
  name:
    ar: مسألة في قص الشارب
    en: Mas'ala fi Qass al-Sharib
    translit: Masʼalah fī qaṣṣ al-shārib
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 0806IbnHusaynZaynDinCiraqi.MasalaFiQassSharib
  sources:
    - work: openiti
      at: 0806IbnHusaynZaynDinCiraqi.MasalaFiQassSharib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhbar-al-ahya
  name:
    ar: إخبار الأحياء بأخبار الإحياء
    en: Ikhbar al-Ahya bi-Akhbar al-Ihya
    translit: Ikhbār al-aḥyāʼ bi-akhbār al-Iḥyāʼ
  genres:
    - takhrij
  prominence: 2
  note: The longest of his three works on the hadiths of the Ihya.
  sources:
    - work: tdv
      at: iraki-zeynuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kashf-al-mubin
  name:
    ar: الكشف المبين عن تخريج إحياء علوم الدين
    en: al-Kashf al-Mubin an Takhrij Ihya Ulum al-Din
    translit: al-Kashf al-mubīn ʻan takhrīj Iḥyāʼ ʻulūm al-dīn
  genres:
    - takhrij
  prominence: 2
  note: The middle one, in length, of his three works on the hadiths of the Ihya.
  sources:
    - work: tdv
      at: iraki-zeynuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manzuma-fi-al-wudu-al-mustahabb
  name:
    ar: منظومة في الوضوء المستحب
    en: Manzuma fi al-Wudu al-Mustahabb
  genres:
    - shafii-fiqh
  prominence: 1
  ids:
    openiti: 0806IbnHusaynZaynDinCiraqi.ManzumaFiWudu
  sources:
    - work: hadiyya
      at: 1/562
      for:
        - name
        - author
    - work: openiti
      at: 0806IbnHusaynZaynDinCiraqi.ManzumaFiWudu
      for:
        - name
        - author
  review:
    status: model-labelled
