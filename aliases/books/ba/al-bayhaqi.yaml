- id: al-sunan-al-kubra-al-bayhaqi
  name:
    ar: السنن الكبرى
    en: al-Sunan al-Kubra
    translit: al-Sunan al-kubrá
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    popular-name:
      - سنن البيهقي
      - السنن الكبير
      - سنن البيهقي الكبرى
    english-gloss:
      - The Great Sunan
      - The Major Sunan
  editions:
    - shamela: 7861
      editor: محمد عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
      volumes: 11
      canonical: true
      reason: Its hadith numbers are widely cited.
    - shamela: 148486
      editor: عبد الله بن عبد المحسن التركي
      publisher: دار هجر
      place: القاهرة
      year: 1432/2011
      volumes: 24
    - publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      volumes: 10
  ids:
    openiti: 0458Bayhaqi.SunanKubra
  sources:
    - work: kahhala
      at: 1/206
      for:
        - author
  review:
    status: model-labelled

- id: shuab-al-iman
  name:
    ar: شعب الإيمان
    en: Shu'ab al-Iman
    translit: Shuʻab al-īmān
  genres:
    - hadith-collections
    - piety
  prominence: 4
  primary_hadith: true
  aliases:
    full-title:
      - الجامع لشعب الإيمان
    english-gloss:
      - The Branches of Faith
  editions:
    - shamela: 10660
      editor: عبد العلي عبد الحميد حامد
      publisher: مكتبة الرشد
      year: 1423/2003
      volumes: 14
      canonical: true
      reason: The fuller edition, with the sources of its hadiths traced.
    - shamela: 748
      editor: أبو هاجر محمد السعيد بن بسيوني زغلول
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421/2000
      volumes: 9
  ids:
    openiti: 0458Bayhaqi.ShucabIman
  sources:
    - work: hadiyya
      at: 1/78
      for:
        - author
    - work: kahhala
      at: 1/206
      for:
        - author
  review:
    status: model-labelled

- id: dalail-al-nubuwwa-al-bayhaqi
  name:
    ar: دلائل النبوة
    en: Dala'il al-Nubuwwa
    translit: Dalāʼil al-nubūwah
  genres:
    - sira
  prominence: 4
  aliases:
    full-title:
      - دلائل النبوة ومعرفة أحوال صاحب الشريعة
    english-gloss:
      - The Proofs of Prophethood
      - The Signs of Prophethood
  editions:
    - shamela: 7478
      editor: عبد المعطي قلعجي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1405/1985
      volumes: 7
  ids:
    openiti: 0458Bayhaqi.DalailNubuwwa
  sources:
    - work: kahhala
      at: 1/206
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asma-wa-al-sifat
  name:
    ar: الأسماء والصفات
    en: al-Asma wa-l-Sifat
    translit: al-Asmāʼ wa-al-ṣifāt
  genres:
    - creed
  prominence: 3
  primary_hadith: true
  aliases:
    english-title:
      - Allah's Names and Attributes
  editions:
    - shamela: 9270
      editor: عبد الله بن محمد الحاشدي
      publisher: مكتبة السوادي
      place: جدة
      year: 1413/1993
      volumes: 2
  ids:
    openiti: 0458Bayhaqi.AsmaWaSifat
  sources:
    - work: kashf
      at: 2/1391
      for:
        - name
        - author
    - work: hadiyya
      at: 1/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marifat-al-sunan-wa-al-athar
  name:
    ar: معرفة السنن والآثار
    en: Ma'rifat al-Sunan wa-l-Athar
    translit: Maʻrifat al-sunan wa-al-āthār
  genres:
    - hadith-collections
    - shafii-fiqh
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 2863
      editor: عبد المعطي أمين قلعجي
      publisher: جامعة الدراسات الإسلامية
      place: كراتشي
      year: 1412/1991
      volumes: 15
  ids:
    openiti: 0458Bayhaqi.MacrifatSunanWaAthar
  sources:
    - work: hadiyya
      at: 1/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sunan-al-saghir-al-bayhaqi
  name:
    ar: السنن الصغير
    en: al-Sunan al-Saghir
    translit: al-Sunan al-ṣaghīr
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - السنن الصغرى للبيهقي
  editions:
    - shamela: 12415
      editor: عبد المعطي أمين قلعجي
      publisher: جامعة الدراسات الإسلامية
      place: كراتشي
      year: 1410/1989
      volumes: 4
  sources:
    - work: kashf
      at: 2/1007
      for:
        - author
  review:
    status: model-labelled

- id: al-itiqad-al-bayhaqi
  name:
    ar: الاعتقاد والهداية إلى سبيل الرشاد
    en: al-I'tiqad
    translit: al-Iʻtiqād wa-al-hidāyah ilá sabīl al-rashād
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - الاعتقاد
  editions:
    - shamela: 12997
      editor: أحمد عصام الكاتب
      publisher: دار الآفاق الجديدة
      place: بيروت
      year: 1401
  ids:
    openiti: 0458Bayhaqi.Ictiqad
  sources:
    - work: kashf
      at: 2/1393
      for:
        - name
        - author
    - work: hadiyya
      at: 1/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manaqib-al-shafii-al-bayhaqi
  name:
    ar: مناقب الشافعي
    en: Manaqib al-Shafi'i
    translit: Manāqib al-Shāfiʻī
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 22797
      editor: السيد أحمد صقر
      publisher: مكتبة دار التراث
      place: القاهرة
      year: 1390/1970
      volumes: 2
  ids:
    openiti: 0458Bayhaqi.ManaqibShafici
  sources:
    - work: hadiyya
      at: 1/78
      for:
        - author
  review:
    status: model-labelled

- id: al-madkhal-ila-al-sunan
  name:
    ar: المدخل إلى السنن الكبرى
    en: al-Madkhal ila al-Sunan al-Kubra
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    popular-name:
      - المدخل إلى علم السنن
  editions:
    - shamela: 39268
      editor: محمد عوامة
      publisher: دار اليسر
      place: القاهرة
      year: 1437
      volumes: 2
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 13061
      editor: محمد ضياء الرحمن الأعظمي
      publisher: دار الخلفاء للكتاب الإسلامي
      place: الكويت
  ids:
    openiti: 0458Bayhaqi.MadkhalIlaSunanKubra
  sources:
    - work: kashf
      at: 2/1644
      for:
        - author
    - work: hadiyya
      at: 1/78
      for:
        - author
  review:
    status: model-labelled

- id: al-khilafiyyat-al-bayhaqi
  name:
    ar: الخلافيات
    en: al-Khilafiyyat
  genres:
    - shafii-fiqh
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 131336
      editor: النحال
      year: 1436/2015
      volumes: 8
  sources:
    - work: hadiyya
      at: 1/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zuhd-al-kabir
  name:
    ar: الزهد الكبير
    en: al-Zuhd al-Kabir
  genres:
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13025
      editor: عامر أحمد حيدر
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1996 CE
  ids:
    openiti: 0458Bayhaqi.ZuhdKabir
  sources:
    - work: hadiyya
      at: 1/78
      for:
        - author
  review:
    status: model-labelled

- id: al-daawat-al-kabir
  name:
    ar: الدعوات الكبير
    en: al-Da'awat al-Kabir
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 8970
      editor: بدر بن عبد الله البدر
      publisher: مؤسسة غراس
      place: الكويت
      year: 2009 CE
      volumes: 2
  ids:
    openiti: 0458Bayhaqi.DacawatKabir
  sources:
    - work: hadiyya
      at: 1/78
      for:
        - author
  review:
    status: model-labelled

- id: al-adab-al-bayhaqi
  name:
    ar: الآداب
    en: al-Adab
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 8203
      editor: أبو عبد الله السعيد المندوه
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1408/1988
  ids:
    openiti: 0458Bayhaqi.Adab
  sources:
    - work: shamela
      at: "8203"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bath-wa-al-nushur
  name:
    ar: البعث والنشور
    en: al-Ba'th wa-l-Nushur
  genres:
    - creed
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 147811
      editor: أبو عاصم الشوامي الأثري
      publisher: مكتبة دار الحجاز
      place: الرياض
      year: 1436
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 9292
      editor: عامر أحمد حيدر
      publisher: مركز الخدمات والأبحاث الثقافية
      place: بيروت
      year: 1406/1986
  ids:
    openiti: 0458Bayhaqi.BacthWaNushur
  sources:
    - work: hadiyya
      at: 1/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-quran-al-bayhaqi
  name:
    ar: أحكام القرآن للشافعي
    en: Ahkam al-Qur'an li-l-Shafi'i
  genres:
    - tafsir
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - أحكام القرآن
  editions:
    - shamela: 3328
      editor: عبد الغني عبد الخالق
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1414/1994
      volumes: 1
      canonical: true
      reason: The edition whose pages are usually cited.
    - shamela: 92
      editor: أبو عاصم الشوامي
      publisher: دار الذخائر
      year: 1439/2018
  ids:
    openiti: 0458Bayhaqi.AhkamQuranLiShafici
  note: Al-Bayhaqi's compilation of al-Shafi'i's comments on the legal verses.
  sources:
    - work: openiti
      at: 0458Bayhaqi.AhkamQuranLiShafici
      for:
        - author
    - work: shamela
      at: "3328"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithbat-adhab-al-qabr
  name:
    ar: إثبات عذاب القبر
    en: Ithbat Adhab al-Qabr
  genres:
    - creed
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    full-title:
      - إثبات عذاب القبر وسؤال الملكين
  editions:
    - shamela: 8258
      editor: شرف محمود القضاة
      publisher: دار الفرقان
      place: عمّان
      year: 1403/1983
  ids:
    openiti: 0458Bayhaqi.IthbatCadhabQabr
  sources:
    - work: kashf
      at: 1/9
      for:
        - name
        - author
    - work: hadiyya
      at: 1/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbaun-al-sughra
  name:
    ar: الأربعون الصغرى
    en: al-Arba'un al-Sughra
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12992
      editor: أبو إسحاق الحويني الأثري
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1408
  ids:
    openiti: 0458Bayhaqi.ArbacunaSughra
  sources:
    - work: openiti
      at: 0458Bayhaqi.ArbacunaSughra
      for:
        - author
    - work: shamela
      at: "12992"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-fi-al-khatam
  name:
    ar: الجامع في الخاتم
    en: al-Jami fi al-Khatam
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9300
      editor: عمرو علي عمر
      publisher: الدار السلفية
      place: بومباي
      year: 1407/1987
  ids:
    openiti: 0458Bayhaqi.JamicFiKhatim
  sources:
    - work: openiti
      at: 0458Bayhaqi.JamicFiKhatim
      for:
        - author
    - work: shamela
      at: "9300"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qiraa-khalf-al-imam-al-bayhaqi
  name:
    ar: القراءة خلف الإمام
    en: al-Qira'a Khalf al-Imam
  genres:
    - hadith-collections
    - fiqh-topics
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 1378
      editor: محمد السعيد بن بسيوني زغلول
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1405
  ids:
    openiti: 0458Bayhaqi.QiraaKhalfaImam
  sources:
    - work: openiti
      at: 0458Bayhaqi.QiraaKhalfaImam
      for:
        - author
    - work: shamela
      at: "1378"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qada-wa-al-qadar-al-bayhaqi
  name:
    ar: القضاء والقدر
    en: al-Qada wa-l-Qadar
  genres:
    - creed
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13053
      editor: محمد بن عبد الله آل عامر
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1421/2000
  ids:
    openiti: 0458Bayhaqi.QadaWaQadar
  sources:
    - work: openiti
      at: 0458Bayhaqi.QadaWaQadar
      for:
        - author
    - work: shamela
      at: "13053"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayan-khata-man-akhtaa-ala-al-shafii
  name:
    ar: بيان خطأ من أخطأ على الشافعي
    en: Bayan Khata Man Akhta'a ala al-Shafi'i
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 13085
      editor: الشريف نايف الدعيس
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1402
  ids:
    openiti: 0458Bayhaqi.BayanKhata
  sources:
    - work: kashf
      at: 1/261
      for:
        - name
        - author
    - work: hadiyya
      at: 1/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadith-al-juwaybari
  name:
    ar: حديث الجويباري في مسائل عبد الله بن سلام
    en: Hadith al-Juwaybari
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 7531
      editor: مشهور بن حسن آل سلمان
      publisher: دار ابن حزم
      place: بيروت
      year: 2001 CE
  ids:
    openiti: 0458Bayhaqi.HadithJuwaybari
  sources:
    - work: openiti
      at: 0458Bayhaqi.HadithJuwaybari
      for:
        - author
    - work: shamela
      at: "7531"
      for:
        - author
  review:
    status: model-labelled

- id: hayat-al-anbiya-fi-quburihim
  name:
    ar: حياة الأنبياء في قبورهم
    en: Hayat al-Anbiya fi Quburihim
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13114
      editor: أحمد بن عطية الغامدي
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1414/1993
  ids:
    openiti: 0458Bayhaqi.HayatAnbiya
  sources:
    - work: hadiyya
      at: 1/78
      for:
        - author
  review:
    status: model-labelled

- id: risalat-al-bayhaqi-li-al-juwayni
  name:
    ar: رسالة البيهقي للجويني
    en: Risalat al-Bayhaqi li-l-Juwayni
  genres:
    - hadith-collections
  prominence: 1
  aliases:
    full-title:
      - رسالة الإمام أبي بكر البيهقي إلى الإمام أبي محمد الجويني
  editions:
    - shamela: 27089
      editor: أبو عبيد الله فراس بن خليل مشعل
      publisher: دار البشائر الإسلامية
      year: 1428/2007
  ids:
    openiti: 0458Bayhaqi.RisalaIlaJuwayni
  sources:
    - work: openiti
      at: 0458Bayhaqi.RisalaIlaJuwayni
      for:
        - author
    - work: shamela
      at: "27089"
      for:
        - author
  review:
    status: model-labelled

- id: fadail-al-awqat
  name:
    ar: فضائل الأوقات
    en: Fada'il al-Awqat
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13134
      editor: عدنان عبد الرحمن مجيد القيسي
      publisher: مكتبة المنارة
      place: مكة المكرمة
      year: 1410
  ids:
    openiti: 0458Bayhaqi.FadailAwqat
  sources:
    - work: openiti
      at: 0458Bayhaqi.FadailAwqat
      for:
        - author
    - work: shamela
      at: "13134"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ruya-li-al-bayhaqi
  name:
    ar: الرؤية للبيهقي
    en: al-Ru'ya li-l-Bayhaqi
    translit: al-Ruʼyah lil-Bayhaqī
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 2/1421
      for:
        - name
        - author
    - work: hadiyya
      at: 1/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mabsut-fi-nusus-al-shafii
  name:
    ar: المبسوط في نصوص الشافعي
    en: al-Mabsut fi Nusus al-Shafi'i
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/206
      for:
        - name
        - author
  review:
    status: model-labelled
