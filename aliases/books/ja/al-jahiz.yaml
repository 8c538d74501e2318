- id: al-bayan-wa-al-tabyin
  name:
    ar: البيان والتبيين
    en: al-Bayan wa-l-Tabyin
    translit: al-Bayān wa-al-tabyīn
  genres:
    - literature
    - rhetoric
  prominence: 4
  aliases:
    popular-name:
      - البيان والتبين
    english-gloss:
      - The Book of Eloquence and Exposition
      - The Book of Eloquence and Demonstration
      - Clarity and Clarification
      - Elucidation and Exposition
  editions:
    - shamela: 10614
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 1423
      volumes: 3
    - editor: عبد السلام هارون
      publisher: مكتبة الخانجي
      place: القاهرة
      volumes: 4
  ids:
    openiti: 0255Jahiz.BayanWaTabyin
  sources:
    - work: kashf
      at: 1/263
      for:
        - name
        - author
    - work: hadiyya
      at: 1/802
      for:
        - name
        - author
    - work: kahhala
      at: 8/7
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hayawan
  name:
    ar: الحيوان
    en: al-Hayawan
    translit: al-Ḥayawān
  genres:
    - literature
  prominence: 4
  aliases:
    english-gloss:
      - The Book of Animals
      - The Book of Living Things
  translations:
    - language: fr
      title: Le Cadi et la mouche
  editions:
    - shamela: 23775
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424
      volumes: 7
    - editor: عبد السلام هارون
      publisher: مكتبة مصطفى البابي الحلبي
      place: القاهرة
  ids:
    openiti: 0255Jahiz.Hayawan
  sources:
    - work: hadiyya
      at: 1/803
      for:
        - name
        - author
    - work: kahhala
      at: 8/7
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "209"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bukhala
  name:
    ar: البخلاء
    en: al-Bukhala
    translit: al-Bukhalāʼ
  genres:
    - literature
  prominence: 5
  aliases:
    english-title:
      - The Book of Misers
      - Avarice and the Avaricious
    english-gloss:
      - The Misers
  translations:
    - language: fr
      title: Le Livre des avares
    - language: tr
      title: Cimriler Kitabı
    - language: ru
      title: Книга о скупых
    - language: es
      title: Libro de los avaros
  editions:
    - shamela: 10501
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 1419
      volumes: 1
    - editor: طه الحاجري
      publisher: دار المعارف
      place: القاهرة
      volumes: 1
    - editor: G. van Vloten
      publisher: Brill
      place: Leiden
      year: 1900 CE
      volumes: 1
  ids:
    openiti: 0255Jahiz.Bukhala
  sources:
    - work: hadiyya
      at: 1/803
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "210"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rasail-al-jahiz
  name:
    ar: رسائل الجاحظ
    en: Rasa'il al-Jahiz
    translit: Rasāʼil al-Jāḥiẓ
  genres:
    - literature
  prominence: 3
  aliases:
    english-gloss:
      - The Epistles of al-Jahiz
  editions:
    - shamela: 10428
      editor: عبد السلام محمد هارون
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1384/1964
      volumes: 4
  sources:
    - work: shamela
      at: "10428"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-uthmaniyya
  name:
    ar: العثمانية
    en: al-Uthmaniyya
  genres:
    - sects
    - creed
  prominence: 2
  editions:
    - shamela: 96338
      editor: عبد السلام محمد هارون
      publisher: دار الجيل
      place: بيروت
      year: 1411/1991
  ids:
    openiti: 0255Jahiz.Cuthmaniyya
  sources:
    - work: hadiyya
      at: 1/803
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "210"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mahasin-wa-al-addad
  name:
    ar: المحاسن والأضداد
    en: al-Mahasin wa-l-Addad
  attribution: spurious
  attribution_note: The attribution to al-Jahiz is generally rejected.
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 10511
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 1423
      volumes: 1
  ids:
    openiti: 0255Jahiz.MahasinWaAddad
  sources:
    - work: kashf
      at: 2/1609
      for:
        - name
        - author
    - work: hadiyya
      at: 1/803
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taj-fi-akhlaq-al-muluk
  name:
    ar: التاج في أخلاق الملوك
    en: al-Taj fi Akhlaq al-Muluk
  attribution: disputed
  attribution_note: The attribution to al-Jahiz is disputed.
  genres:
    - literature
    - governance
  prominence: 2
  aliases:
    english-gloss:
      - The Book of the Crown
  translations:
    - language: fr
      title: Le Livre de la couronne
  editions:
    - shamela: 22623
      editor: أحمد زكي باشا
      publisher: مطبعة بولاق
      place: القاهرة
      year: 1332/1914
  ids:
    openiti: 0255Jahiz.TajFiAkhlaq
  sources:
    - work: kashf
      at: 1/38
      for:
        - author
    - work: hadiyya
      at: 1/802
      for:
        - author
  review:
    status: model-labelled

- id: al-bursan-wa-al-urjan
  name:
    ar: البرصان والعرجان والعميان والحولان
    en: al-Bursan wa-l-Urjan
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - البرصان والعرجان
  editions:
    - shamela: 10538
      publisher: دار الجيل
      place: بيروت
      year: 1410
      volumes: 1
  ids:
    openiti: 0255Jahiz.BursanWaCurjan
  sources:
    - work: ibn-al-nadim
      at: "211"
      for:
        - author
  review:
    status: model-labelled

- id: al-bighal-al-jahiz
  name:
    ar: البغال
    en: al-Bighal
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - القول في البغال
    english-gloss:
      - The Book of Mules
  translations:
    - language: fr
      title: Le Livre des mulets
  editions:
    - shamela: 10506
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 1418
      volumes: 1
  ids:
    openiti: 0255Jahiz.Bighal
  sources:
    - work: hadiyya
      at: 1/803
      for:
        - author
  review:
    status: model-labelled

- id: al-tabsira-bi-al-tijara
  name:
    ar: التبصرة بالتجارة في وصف ما يستظرف في البلدان من الأمتعة الرفيعة والأعلاق النفيسة والجواهر الثمينة
    en: al-Tabsira bi-l-Tijara
  attribution: disputed
  attribution_note: Its ascription to al-Jahiz is doubted.
  genres:
    - geography
  prominence: 2
  aliases:
    popular-name:
      - التبصر بالتجارة
  editions:
    - shamela: 6956
      editor: حسن حسني عبد الوهاب التونسي
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1414/1994
  ids:
    openiti: 0255Jahiz.TabsiraBiTijara
  sources:
    - work: openiti
      at: 0255Jahiz.TabsiraBiTijara
      for:
        - author
  review:
    status: model-labelled

- id: al-rasail-al-adabiyya
  name:
    ar: الرسائل الأدبية
    en: al-Rasa'il al-Adabiyya
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 10670
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 1423
      volumes: 1
  sources:
    - work: shamela
      at: "10670"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rasail-al-siyasiyya
  name:
    ar: الرسائل السياسية
    en: al-Rasa'il al-Siyasiyya
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 10709
      publisher: دار ومكتبة الهلال
      place: بيروت
      volumes: 1
  sources:
    - work: shamela
      at: "10709"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtar-fi-al-radd-ala-al-nasara
  name:
    ar: المختار في الرد على النصارى
    en: al-Mukhtar fi al-Radd ala al-Nasara
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - الرد على النصارى
  editions:
    - shamela: 37716
      editor: محمد عبد الله الشرقاوي
      publisher: دار الجيل
      place: بيروت
      year: 1411/1991
  sources:
    - work: hadiyya
      at: 1/802
      for:
        - author
    - work: ibn-al-nadim
      at: "210"
      for:
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-mushabbiha-li-al-jahiz
  name:
    ar: الرد على المشبهة للجاحظ
    en: al-Radd ala al-Mushabbiha li-l-Jahiz
    translit: al-Radd ʻalá al-Mushabbihah lil-Jāḥiẓ
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0255Jahiz.RaddCalaMushabbiha
  sources:
    - work: hadiyya
      at: 1/802
      for:
        - name
        - author
    - work: openiti
      at: 0255Jahiz.RaddCalaMushabbiha
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khalq-al-quran-li-al-jahiz
  name:
    ar: خلق القرآن للجاحظ
    en: Khalq al-Qur'an li-l-Jahiz
    translit: Khalq al-Qurʼān lil-Jāḥiẓ
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0255Jahiz.KhalqQuran
  sources:
    - work: openiti
      at: 0255Jahiz.KhalqQuran
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sharib-wa-al-mashrub
  name:
    ar: الشارب والمشروب
    en: al-Sharib wa-l-Mashrub
    translit: al-Shārib wa-al-mashrūb
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0255Jahiz.SharibWaMashrub
  sources:
    - work: hadiyya
      at: 1/803
      for:
        - name
        - author
    - work: openiti
      at: 0255Jahiz.SharibWaMashrub
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sinaat-al-kalam-li-al-jahiz
  name:
    ar: صناعة الكلام للجاحظ
    en: Sina'at al-Kalam li-l-Jahiz
    translit: Ṣināʻat al-kalām lil-Jāḥiẓ
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0255Jahiz.SinacatKalam
  sources:
    - work: hadiyya
      at: 1/803
      for:
        - name
        - author
    - work: openiti
      at: 0255Jahiz.SinacatKalam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhamm-akhlaq-al-kuttab
  name:
    ar: ذم أخلاق الكتاب
    en: Dhamm Akhlaq al-Kuttab
    translit: Dhamm akhlāq al-kuttāb
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0255Jahiz.DhammAkhlaqKuttab
  sources:
    - work: openiti
      at: 0255Jahiz.DhammAkhlaqKuttab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fakhr-al-sudan
  name:
    ar: فخر السودان على البيضان
    en: Fakhr al-Sudan ala al-Bidan
    translit: Fakhr al-sūdān ʻalá al-bīḍān
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0255Jahiz.FakhrSudan
  sources:
    - work: openiti
      at: 0255Jahiz.FakhrSudan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hanin-ila-al-awtan-li-al-jahiz
  name:
    ar: الحنين إلى الأوطان للجاحظ
    en: al-Hanin ila al-Awtan li-l-Jahiz
    translit: al-Ḥanīn ilá al-awṭān lil-Jāḥiẓ
  attribution: disputed
  attribution_note: Modern scholars disagree over whether it is his.
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0255Jahiz.HaninIlaAwtan
  sources:
    - work: openiti
      at: 0255Jahiz.HaninIlaAwtan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hasid-wa-al-mahsud
  name:
    ar: الحاسد والمحسود
    en: al-Hasid wa-l-Mahsud
    translit: al-Ḥāsid wa-al-maḥsūd
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0255Jahiz.HasidWaMahsud
  sources:
    - work: openiti
      at: 0255Jahiz.HasidWaMahsud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hujaj-al-nubuwwa
  name:
    ar: حجج النبوة
    en: Hujaj al-Nubuwwa
    translit: Ḥujaj al-nubūwah
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0255Jahiz.HujajNubuwwa
  sources:
    - work: openiti
      at: 0255Jahiz.HujajNubuwwa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istihqaq-al-imama
  name:
    ar: استحقاق الإمامة
    en: Istihqaq al-Imama
    translit: Istiḥqāq al-imāmah
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0255Jahiz.IstihqaqImama
  sources:
    - work: openiti
      at: 0255Jahiz.IstihqaqImama
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jidd-wa-al-hazl
  name:
    ar: الجد والهزل
    en: al-Jidd wa-l-Hazl
    translit: al-Jidd wa-al-hazl
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0255Jahiz.JaddWaHazl
  sources:
    - work: openiti
      at: 0255Jahiz.JaddWaHazl
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitman-al-sirr-wa-hifz-al-lisan
  name:
    ar: كتمان السر وحفظ اللسان
    en: Kitman al-Sirr wa-Hifz al-Lisan
    translit: Kitmān al-sirr wa-ḥifẓ al-lisān
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0255Jahiz.KitmanSirr
  sources:
    - work: openiti
      at: 0255Jahiz.KitmanSirr
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maad-wa-al-maash
  name:
    ar: المعاد والمعاش
    en: al-Ma'ad wa-l-Ma'ash
    translit: al-Maʻād wa-al-maʻāsh
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0255Jahiz.MacadWaMacash
  sources:
    - work: openiti
      at: 0255Jahiz.MacadWaMacash
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manaqib-al-turk
  name:
    ar: مناقب الترك
    en: Manaqib al-Turk
    translit: Manāqib al-Turk
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0255Jahiz.ManaqibTurk
  sources:
    - work: openiti
      at: 0255Jahiz.ManaqibTurk
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muallimin-li-al-jahiz
  name:
    ar: المعلمين للجاحظ
    en: al-Mu'allimin li-l-Jahiz
    translit: al-Muʻallimīn lil-Jāḥiẓ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0255Jahiz.Mucallimin
  sources:
    - work: openiti
      at: 0255Jahiz.Mucallimin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mufakharat-al-jawari-wa-al-ghilman
  name:
    ar: مفاخرة الجواري والغلمان
    en: Mufakharat al-Jawari wa-l-Ghilman
    translit: Mufākharat al-jawārī wa-al-ghilmān
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0255Jahiz.MufakharatJawari
  sources:
    - work: openiti
      at: 0255Jahiz.MufakharatJawari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nabita-li-al-jahiz
  name:
    ar: النابتة للجاحظ
    en: al-Nabita li-l-Jahiz
    translit: al-Nābitah lil-Jāḥiẓ
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0255Jahiz.Nabita
  sources:
    - work: openiti
      at: 0255Jahiz.Nabita
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafy-al-tashbih-li-al-jahiz
  name:
    ar: نفي التشبيه للجاحظ
    en: Nafy al-Tashbih li-l-Jahiz
    translit: Nafy al-tashbīh lil-Jāḥiẓ
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0255Jahiz.NafyTashbih
  sources:
    - work: openiti
      at: 0255Jahiz.NafyTashbih
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qiyan-li-al-jahiz
  name:
    ar: القيان للجاحظ
    en: al-Qiyan li-l-Jahiz
    translit: al-Qiyān lil-Jāḥiẓ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0255Jahiz.Qiyan
  sources:
    - work: openiti
      at: 0255Jahiz.Qiyan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-mughannin-li-al-jahiz
  name:
    ar: طبقات المغنين للجاحظ
    en: Tabaqat al-Mughannin li-l-Jahiz
    translit: Ṭabaqāt al-mughannīn lil-Jāḥiẓ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0255Jahiz.TabaqatMughannin
  sources:
    - work: openiti
      at: 0255Jahiz.TabaqatMughannin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafdil-al-nutq
  name:
    ar: تفضيل النطق على الصمت
    en: Tafdil al-Nutq ala al-Samt
    translit: Tafḍīl al-nuṭq ʻalá al-ṣamt
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0255Jahiz.TafdilNutq
  sources:
    - work: openiti
      at: 0255Jahiz.TafdilNutq
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarbi-wa-al-tadwir
  name:
    ar: التربيع والتدوير
    en: al-Tarbi wa-l-Tadwir
    translit: al-Tarbīʻ wa-al-tadwīr
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0255Jahiz.TarbicWaTadwir
  sources:
    - work: openiti
      at: 0255Jahiz.TarbicWaTadwir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-taswiya-bayna-al-arab-wa-l-ajam
  name:
    ar: كتاب التسوية بين العرب والعجم
    en: Kitab al-Taswiya bayna al-Arab wa-l-Ajam
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/803
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istinjaz-al-wad
  name:
    ar: استنجاز الوعد
    en: Istinjaz al-Wa'd
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 0255Jahiz.IstinjazWacd
  sources:
    - work: openiti
      at: 0255Jahiz.IstinjazWacd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: madh-al-tujjar-wa-dhamm-amal-al-sultan
  name:
    ar: مدح التجار وذم عمل السلطان
    en: Madh al-Tujjar wa-Dhamm Amal al-Sultan
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 0255Jahiz.MadhTujjar
  sources:
    - work: openiti
      at: 0255Jahiz.MadhTujjar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafdil-al-batn-ala-al-zahr
  name:
    ar: تفضيل البطن على الظهر
    en: Tafdil al-Batn ala al-Zahr
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 0255Jahiz.TafdilBatn
  sources:
    - work: openiti
      at: 0255Jahiz.TafdilBatn
      for:
        - name
        - author
  review:
    status: model-labelled
