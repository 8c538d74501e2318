- id: bahr-al-dam
  name:
    ar: بحر الدم فيمن تكلم فيه الإمام أحمد بمدح أو ذم
    en: Bahr al-Dam
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - بحر الدم
  editions:
    - shamela: 2994
      editor: روحية عبد الرحمن السويفي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1413/1992
  ids:
    openiti: 0909IbnMabrid.BahrDamm
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - author
    - work: zirikli
      at: ابن المبرد
      for:
        - author
  review:
    status: model-labelled

- id: idah-turuq-al-istiqama
  name:
    ar: إيضاح طرق الاستقامة في بيان أحكام الولاية والإمامة
    en: Idah Turuq al-Istiqama
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 17533
      publisher: دار النوادر
      year: 1432/2011
  ids:
    openiti: 0909IbnMabrid.IdahTuruqIstiqama
  sources:
    - work: openiti
      at: 0909IbnMabrid.IdahTuruqIstiqama
      for:
        - author
    - work: shamela
      at: "17533"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbaun-al-mukhtara-min-hadith-al-imam-abi-hanifa
  name:
    ar: الأربعون المختارة من حديث الإمام أبي حنيفة
    en: al-Arba'un al-Mukhtara min Hadith al-Imam Abi Hanifa
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8827
      editor: خالد العواد
      publisher: دار الفرفور
      place: دمشق
      year: 1422/2001
      volumes: 1
  ids:
    openiti: 0909IbnMabrid.ArbacunaMinHadithAbiHanifa
  sources:
    - work: idah
      at: 1/55
      for:
        - author
  review:
    status: model-labelled

- id: al-arbain-al-musalsala
  name:
    ar: الأربعين المسلسلة المتباينة الأسانيد
    en: al-Arba'in al-Musalsala
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10469
  ids:
    openiti: 0909IbnMabrid.ArbacunaMusalsala
  sources:
    - work: openiti
      at: 0909IbnMabrid.ArbacunaMusalsala
      for:
        - author
    - work: shamela
      at: "10469"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ikhtilaf-bayna-ruwat-al-bukhari
  name:
    ar: الاختلاف بين رواة البخاري
    en: al-Ikhtilaf bayna Ruwat al-Bukhari
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 30358
  relations:
    study-of:
      - sahih-al-bukhari
  ids:
    openiti: 0909IbnMabrid.IkhtilafBaynaRuwatBukhari
  sources:
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
    - work: openiti
      at: 0909IbnMabrid.IkhtilafBaynaRuwatBukhari
      for:
        - author
    - work: shamela
      at: "30358"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istiana-bi-al-fatiha
  name:
    ar: الاستعانة بالفاتحة على نجاح الأمور
    en: al-Isti'ana bi-l-Fatiha
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9378
      editor: محمد زياد عمر تكلة
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1421/2001
  ids:
    openiti: 0909IbnMabrid.IsticanaCalaFatiha
  sources:
    - work: idah
      at: 1/71
      for:
        - name
        - author
    - work: hadiyya
      at: 2/561
      for:
        - author
      says:
        name: الاستعانة بالفاتحة إلى نجاح الأمور
  review:
    status: model-labelled

- id: al-takhrij-al-saghir-wa-al-tahbir-al-kabir
  name:
    ar: التخريج الصغير والتحبير الكبير
    en: al-Takhrij al-Saghir wa-l-Tahbir al-Kabir
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 17531
      publisher: دار النوادر
      year: 1432/2011
      volumes: 1
  ids:
    openiti: 0909IbnMabrid.TakhrijSaghirWaTahbirKabir
  sources:
    - work: openiti
      at: 0909IbnMabrid.TakhrijSaghirWaTahbirKabir
      for:
        - author
    - work: shamela
      at: "17531"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-munaddad
  name:
    ar: الجوهر المنضد في طبقات متأخري أصحاب أحمد
    en: al-Jawhar al-Munaddad
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 17657
      editor: عبد الرحمن بن سليمان العثيمين
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1407/1987
  ids:
    openiti: 0909IbnMabrid.Jawhar
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hisba-ibn-al-mibrad
  name:
    ar: الحسبة
    en: al-Hisba
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 132425
      publisher: المطبعة الكاثوليكية
      place: بيروت
      year: 1937 CE
  ids:
    openiti: 0909IbnMabrid.Hisba
  sources:
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
    - work: shamela
      at: "132425"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-naqi
  name:
    ar: الدر النقي في شرح ألفاظ الخرقي
    en: al-Durr al-Naqi
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 131003
  relations:
    commentary-on:
      - mukhtasar-al-khiraqi
  ids:
    openiti: 0909IbnMabrid.DurrNaqi
  sources:
    - work: kahhala
      at: 13/289
      for:
        - author
  review:
    status: model-labelled

- id: al-ashara-min-marwiyyat-salih-ibn-ahmad
  name:
    ar: العشرة من مرويات صالح بن أحمد وزياداتها
    en: al-Ashara min Marwiyyat Salih ibn Ahmad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9387
      editor: محمد صباح منصور
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1424/2003
  ids:
    openiti: 0909IbnMabrid.CasharaMinMarwiyyatSalih
  sources:
    - work: openiti
      at: 0909IbnMabrid.CasharaMinMarwiyyatSalih
      for:
        - author
    - work: shamela
      at: "9387"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-tamam
  name:
    ar: العقد التمام فيمن زوجه النبي
    en: al-Iqd al-Tamam
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 22341
      editor: أبو إسماعيل هشام بن إسماعيل السقا
      publisher: دار عالم الكتب للطباعة والنشر
      place: الرياض
      year: 1405/1985
  ids:
    openiti: 0909IbnMabrid.CiqdTamam
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - author
    - work: zirikli
      at: ابن المبرد
      for:
        - author
  review:
    status: model-labelled

- id: al-ilal-al-waqia-fi-kitab-al-jami-al-sahih
  name:
    ar: العلل الواقعة في كتاب الجامع الصحيح للبخاري
    en: al-Ilal al-Waqi'a fi Kitab al-Jami al-Sahih
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 185
      publisher: دار عطاءات العلم
  relations:
    study-of:
      - sahih-al-bukhari
  sources:
    - work: shamela
      at: "185"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-najat-bi-hamd-allah
  name:
    ar: النجاة بحمد الله
    en: al-Najat bi-Hamd Allah
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30291
  ids:
    openiti: 0909IbnMabrid.Nujat
  sources:
    - work: idah
      at: 2/625
      for:
        - name
        - author
    - work: hadiyya
      at: 2/561
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nihaya-fi-ittisal-al-riwaya
  name:
    ar: النهاية في اتصال الرواية
    en: al-Nihaya fi Ittisal al-Riwaya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 17535
  ids:
    openiti: 0909IbnMabrid.Nihaya
  sources:
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-huffaz-wa-tabsirat-al-ayqaz
  name:
    ar: تذكرة الحفاظ وتبصرة الأيقاظ
    en: Tadhkirat al-Huffaz wa-Tabsirat al-Ayqaz
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 17534
      publisher: دار النوادر
      year: 1432/2011
  ids:
    openiti: 0909IbnMabrid.TadhkiratHuffaz
  sources:
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
    - work: openiti
      at: 0909IbnMabrid.TadhkiratHuffaz
      for:
        - author
    - work: shamela
      at: "17534"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jam-al-juyush-wa-al-dasakir
  name:
    ar: جمع الجيوش والدساكر على ابن عساكر
    en: Jam al-Juyush wa-l-Dasakir
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30312
  relations:
    study-of:
      - tabyin-kadhib-al-muftari
  ids:
    openiti: 0909IbnMabrid.JamcJuyushWaDasakir
  sources:
    - work: openiti
      at: 0909IbnMabrid.JamcJuyushWaDasakir
      for:
        - author
    - work: shamela
      at: "30312"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawab-bad-al-khadam-li-ahl-al-niam
  name:
    ar: جواب بعض الخدم لأهل النعم عن تصحيف حديث احتجم
    en: Jawab Ba'd al-Khadam li-Ahl al-Ni'am
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9420
      editor: محمد صباح منصور
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1424/2003
  ids:
    openiti: 0909IbnMabrid.JawabBacdKhadam
  sources:
    - work: openiti
      at: 0909IbnMabrid.JawabBacdKhadam
      for:
        - author
    - work: shamela
      at: "9420"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubad-al-ulum
  name:
    ar: زبد العلوم وصاحب المنطوق والمفهوم
    en: Zubad al-Ulum
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 133413
  ids:
    openiti: 0909IbnMabrid.ZubadCulum
  sources:
    - work: idah
      at: 1/608
      for:
        - name
        - author
    - work: hadiyya
      at: 2/561
      for:
        - author
  review:
    status: model-labelled

- id: zinat-al-arais
  name:
    ar: زينة العرائس من الطرف والنفائس في تخريج الفروع الفقهية على القواعد النحوية
    en: Zinat al-Ara'is
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 5356
  ids:
    openiti: 0909IbnMabrid.ZinatCarais
  sources:
    - work: idah
      at: 1/622
      for:
        - author
    - work: hadiyya
      at: 2/561
      for:
        - author
  review:
    status: model-labelled

- id: sayr-al-hathth-ila-ilm-al-talaq-al-thalath
  name:
    ar: سير الحاث إلى علم الطلاق الثلاث
    en: Sayr al-Hathth ila Ilm al-Talaq al-Thalath
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 25
      editor: صفوت عادل عبد الهادي
      publisher: دار النوادر
      year: 1428/2007
  sources:
    - work: idah
      at: 2/33
      for:
        - name
        - author
    - work: hadiyya
      at: 2/561
      for:
        - name
        - author
    - work: zirikli
      at: ابن المبرد
      for:
        - author
  review:
    status: model-labelled

- id: sabb-al-khumul
  name:
    ar: صب الخمول على من وصل أذاه إلى الصالحين من أولياء الله
    en: Sabb al-Khumul
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17530
      publisher: دار النوادر
      year: 1432/2011
  ids:
    openiti: 0909IbnMabrid.SabbKhumul
  sources:
    - work: openiti
      at: 0909IbnMabrid.SabbKhumul
      for:
        - author
    - work: shamela
      at: "17530"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dabt-man-ghabar
  name:
    ar: ضبط من غبر فيمن قيده ابن حجر
    en: Dabt Man Ghabar
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 17532
      publisher: دار النوادر
      year: 1432/2011
  ids:
    openiti: 0909IbnMabrid.Dabt
  sources:
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
    - work: shamela
      at: "17532"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-sul-ila-ilm-al-usul
  name:
    ar: غاية السول إلى علم الأصول
    en: Ghayat al-Sul ila Ilm al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 124754
      editor: بدر بن ناصر بن مشرع السبيعي
      publisher: مؤسسة غراس
      place: الكويت
      year: 1433/2012
  ids:
    openiti: 0909IbnMabrid.GhayatSul
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - name
        - author
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qawaid-usul-al-fiqh
  name:
    ar: قواعد أصول الفقه التي يعلم منها حاله
    en: Qawa'id Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  aliases:
    popular-name:
      - مجمع الأصول
  editions:
    - shamela: 716
      editor: محمد بن مهدي العجمي
      year: 1440/2019
  sources:
    - work: shamela
      at: "716"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mahd-al-sawab
  name:
    ar: محض الصواب في فضائل أمير المؤمنين عمر بن الخطاب
    en: Mahd al-Sawab
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 12062
      editor: عبد العزيز بن محمد بن عبد المحسن
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1420/2000
      volumes: 3
  ids:
    openiti: 0909IbnMabrid.MahdSawab
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - author
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maarif-al-inam
  name:
    ar: معارف الإنعام وفضل الشهور والأيام
    en: Ma'arif al-In'am
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17529
      publisher: دار النوادر
      year: 1432/2011
  ids:
    openiti: 0909IbnMabrid.MacarifIncam
  sources:
    - work: idah
      at: 2/504
      for:
        - author
    - work: hadiyya
      at: 2/561
      for:
        - author
  review:
    status: model-labelled

- id: mujam-al-kutub
  name:
    ar: معجم الكتب
    en: Mu'jam al-Kutub
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 10737
      editor: يسري عبد الغني البشري
      publisher: مكتبة ابن سينا
  ids:
    openiti: 0909IbnMabrid.MucjamKutub
  sources:
    - work: openiti
      at: 0909IbnMabrid.MucjamKutub
      for:
        - author
    - work: shamela
      at: "10737"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-mudiyya-wa-al-arus-al-mardiyya-wa-al-shajara-al-nabawiyya
  name:
    ar: الدرة المضية والعروس المرضية والشجرة النبوية
    en: al-Durra al-Mudiyya wa-l-Arus al-Mardiyya wa-l-Shajara al-Nabawiyya
    translit: al-Durrah al-muḍīyah wa-al-ʻarūs al-marḍīyah wa-al-shajarah al-nabawīyah
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - name
        - author
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mibred
      for:
        - name
        - author
  review:
    status: model-labelled

- id: thimar-al-maqasid
  name:
    ar: ثمار المقاصد في ذكر المساجد
    en: Thimar al-Maqasid fi Dhikr al-Masajid
    translit: Thimār al-maqāṣid fī dhikr al-masājid
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - name
        - author
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mibred
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maraqi-al-jinan
  name:
    ar: مراقي الجنان بقضاء حوائج الإخوان
    en: Maraqi al-Jinan bi-Qada Hawa'ij al-Ikhwan
    translit: Marāqī al-jinān bi-qaḍāʼ ḥawāʼij al-ikhwān
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0909IbnMabrid.MaraqiJinan
  sources:
    - work: idah
      at: 2/464
      for:
        - name
        - author
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
    - work: openiti
      at: 0909IbnMabrid.MaraqiJinan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mughni-dhawi-al-afham
  name:
    ar: مغني ذوي الأفهام عن الكتب الكثيرة في الأحكام
    en: Mughni Dhawi al-Afham an al-Kutub al-Kathira fi al-Ahkam
    translit: Mughnī dhawī al-afhām ʻan al-kutub al-kathīrah fī al-aḥkām
  genres:
    - hanbali-fiqh
  prominence: 2
  sources:
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mibred
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarif-al-ghadi
  name:
    ar: تعريف الغادي ببعض فضائل أحمد بن عبد الهادي
    en: Ta'rif al-Ghadi bi-Ba'd Fada'il Ahmad ibn Abd al-Hadi
    translit: Taʻrīf al-ghādī bi-baʻḍ faḍāʼil Aḥmad ibn ʻAbd al-Hādī
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - name
        - author
    - work: idah
      at: 1/296
      for:
        - name
        - author
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqtibas-li-hall-mushkil-sirat-ibn-sayyid-al-nas
  name:
    ar: الاقتباس لحل مشكل سيرة ابن سيد الناس
    en: al-Iqtibas li-Hall Mushkil Sirat Ibn Sayyid al-Nas
    translit: al-Iqtibās li-ḥall mushkil Sīrat Ibn Sayyid al-Nās
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - name
        - author
    - work: idah
      at: 1/110
      for:
        - name
        - author
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mahd-al-khalas
  name:
    ar: محض الخلاص في مناقب سعد بن أبي وقاص
    en: Mahd al-Khalas fi Manaqib Sa'd ibn Abi Waqqas
    translit: Maḥḍ al-khalāṣ fī manāqib Saʻd ibn Abī Waqqāṣ
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - name
        - author
    - work: idah
      at: 2/443
      for:
        - name
        - author
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mahd-al-shayd
  name:
    ar: محض الشيد في فضائل سعيد بن زيد
    en: Mahd al-Shayd fi Fada'il Sa'id ibn Zayd
    translit: Maḥḍ al-shayd fī faḍāʼil Saʻīd ibn Zayd
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - name
        - author
    - work: idah
      at: 2/443
      for:
        - author
      says:
        name: محض الشيد في مناقب سعيد بن زيد
    - work: zirikli
      at: ابن المبرد
      for:
        - author
      says:
        name: محض الشيد في مناقب سعيد بن زيد
  review:
    status: model-labelled

- id: al-mira-fi-hall-mushkil-al-sira
  name:
    ar: الميرة في حل مشكل السيرة
    en: al-Mira fi Hall Mushkil al-Sira
    translit: al-Mīrah fī ḥall mushkil al-Sīrah
  genres:
    - sira
  prominence: 2
  sources:
    - work: idah
      at: 2/611
      for:
        - author
      says:
        name: الميرة في حل اشكال السيرة
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: funun-al-manun
  name:
    ar: فنون المنون في الوباء والطاعون
    en: Funun al-Manun fi al-Waba wa-l-Ta'un
    translit: Funūn al-manūn fī al-wabāʼ wa-al-ṭāʻūn
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1292
      for:
        - name
        - author
    - work: fihrist
      at: work_4700
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-man-shaddada-wa-assara
  name:
    ar: الرد على من شدد وعسر في جواز الأضحية بما تيسر
    en: al-Radd ala man Shaddada wa-Assara fi Jawaz al-Udhiyya bi-ma Tayassara
    translit: al-Radd ʻalá man shaddada wa-ʻassara fī jawāz al-uḍḥīyah bi-mā tayassara
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - name
        - author
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dabt-wa-al-tabyin
  name:
    ar: الضبط والتبيين لذوي العلل والعاهات من المحدثين
    en: al-Dabt wa-l-Tabyin li-Dhawi al-Ilal wa-l-Ahat min al-Muhaddithin
    translit: al-Ḍabṭ wa-al-tabyīn li-dhawī al-ʻilal wa-al-ʻāhāt min al-muḥaddithīn
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - name
        - author
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-wusul
  name:
    ar: تحفة الوصول إلى علم الأصول
    en: Tuhfat al-Wusul ila Ilm al-Usul
    translit: Tuḥfat al-wuṣūl ilá ʻilm al-uṣūl
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - name
        - author
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ianat-ala-marifat-al-khanat
  name:
    ar: الإعانات على معرفة الخانات
    en: al-I'anat ala Ma'rifat al-Khanat
    translit: al-Iʻānāt ʻalá maʻrifat al-khānāt
  genres:
    - history
  prominence: 2
  sources:
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghiras-al-athar-wa-thimar-al-akhbar-wa-raiq-al-hikayat-wa-al-ashar
  name:
    ar: غراس الآثار وثمار الأخبار ورائق الحكايات والأشعار
    en: Ghiras al-Athar wa-Thimar al-Akhbar wa-Ra'iq al-Hikayat wa-l-Ash'ar
    translit: Ghirās al-āthār wa-thimār al-akhbār wa-rāʼiq al-ḥikāyāt wa-al-ashʻār
  genres:
    - literature
  prominence: 2
  sources:
    - work: idah
      at: 2/143
      for:
        - author
      says:
        name: غراس الآثار وثمار الاخبار وروائع الحكايات والاشعار
    - work: zirikli
      at: ابن المبرد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tamhid-fi-al-kalam
  name:
    ar: التمهيد في الكلام على التوحيد
    en: al-Tamhid fi al-Kalam ala al-Tawhid
    translit: al-Tamhīd fī al-kalām ʻalá al-tawḥīd
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - name
        - author
    - work: idah
      at: 1/322
      for:
        - name
        - author
    - work: kahhala
      at: 13/289
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawaid-al-kulliyya-wa-l-dawabit-al-fiqhiyya-ibn-al-mibrad
  name:
    ar: القواعد الكلية والضوابط الفقهية لابن المبرد
    en: al-Qawa'id al-Kulliyya wa-l-Dawabit al-Fiqhiyya li-Ibn al-Mibrad
  genres:
    - legal-maxims
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - name
        - author
    - work: idah
      at: 2/243
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mibred
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ighrab-fi-ahkam-al-kilab
  name:
    ar: الإغراب في أحكام الكلاب
    en: al-Ighrab fi Ahkam al-Kilab
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - name
        - author
    - work: idah
      at: 1/106
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mibred
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-mubtadi-fi-al-fiqh-al-hanbali
  name:
    ar: عمدة المبتدي في الفقه الحنبلي
    en: Umdat al-Mubtadi fi al-Fiqh al-Hanbali
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/561
      for:
        - name
        - author
    - work: kashf
      at: 2/1171
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-irshad-ila-ittisal-banat-suad-bi-zaki-al-isnad
  name:
    ar: الإرشاد إلى اتصال بانت سعاد بزكي الإسناد
    en: al-Irshad ila Ittisal Banat Su'ad bi-Zaki al-Isnad
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/560
      for:
        - name
        - author
    - work: idah
      at: 1/59
      for:
        - name
        - author
  review:
    status: model-labelled
