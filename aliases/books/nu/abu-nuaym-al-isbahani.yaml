- id: hilyat-al-awliya
  name:
    ar: حلية الأولياء وطبقات الأصفياء
    en: Hilyat al-Awliya
    translit: Ḥilyat al-awliyāʼ wa-ṭabaqāt al-aṣfiyāʼ
  genres:
    - biography
    - piety
  prominence: 4
  primary_hadith: true
  aliases:
    short-title:
      - حلية الأولياء
      - الحلية
    english-title:
      - The Beauty of the Righteous and Ranks of the Elite
    english-gloss:
      - The Adornment of the Saints
      - The Ornament of the Saints
      - The Ornament of God's Friends
  editions:
    - shamela: 10495
      publisher: مطبعة السعادة
      year: 1394/1974
      volumes: 10
  ids:
    openiti: 0430AbuNucaymIsbahani.HilyatAwliya
  sources:
    - work: kashf
      at: 1/689
      for:
        - author
    - work: hadiyya
      at: 1/75
      for:
        - author
    - work: kahhala
      at: 1/282
      for:
        - author
    - work: zirikli
      at: أبو نعيم الأصبهاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dalail-al-nubuwwa-abu-nuaym
  name:
    ar: دلائل النبوة
    en: Dala'il al-Nubuwwa
    translit: Dalāʼil al-nubūwah
  genres:
    - sira
  prominence: 3
  aliases:
    english-gloss:
      - The Proofs of Prophethood
  editions:
    - shamela: 10637
      editor: محمد رواس قلعه جي وعبد البر عباس
      publisher: دار النفائس
      place: بيروت
      year: 1406/1986
  ids:
    openiti: 0430AbuNucaymIsbahani.DalailNubuwwa
  sources:
    - work: hadiyya
      at: 1/75
      for:
        - name
        - author
    - work: kahhala
      at: 1/282
      for:
        - name
        - author
    - work: zirikli
      at: أبو نعيم الأصبهاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marifat-al-sahaba-abu-nuaym
  name:
    ar: معرفة الصحابة
    en: Ma'rifat al-Sahaba
    translit: Maʻrifat al-Ṣaḥābah
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 10490
      editor: عادل بن يوسف العزازي
      publisher: دار الوطن
      place: الرياض
      year: 1419/1998
  ids:
    openiti: 0430AbuNucaymIsbahani.MacrifatSahaba
  sources:
    - work: hadiyya
      at: 1/75
      for:
        - name
        - author
    - work: kahhala
      at: 1/282
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-isbahan
  name:
    ar: تاريخ أصبهان
    en: Tarikh Isbahan
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - أخبار أصبهان
      - ذكر أخبار أصبهان
  editions:
    - shamela: 1714
      editor: سيد كسروي حسن
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1410/1990
      volumes: 2
  ids:
    openiti: 0430AbuNucaymIsbahani.TarikhIsbahan
  sources:
    - work: hadiyya
      at: 1/75
      for:
        - name
        - author
    - work: zirikli
      at: أبو نعيم الأصبهاني
      for:
        - author
  review:
    status: model-labelled

- id: mustakhraj-abi-nuaym
  name:
    ar: المسند المستخرج على صحيح مسلم
    en: al-Musnad al-Mustakhraj ala Sahih Muslim
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - مستخرج أبي نعيم
  editions:
    - shamela: 5562
      editor: محمد حسن محمد حسن إسماعيل الشافعي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1996
      volumes: 4
  ids:
    openiti: 0430AbuNucaymIsbahani.MusnadMustakhrajCalaSahihMuslim
  sources:
    - work: openiti
      at: 0430AbuNucaymIsbahani.MusnadMustakhrajCalaSahihMuslim
      for:
        - author
    - work: shamela
      at: "5562"
      for:
        - author
  review:
    status: model-labelled

- id: al-tibb-al-nabawi-abu-nuaym
  name:
    ar: الطب النبوي
    en: al-Tibb al-Nabawi
  genres:
    - medicine
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 26429
      editor: مصطفى خضر دونمز التركي
      publisher: دار ابن حزم
      year: 2006 CE
      volumes: 2
  ids:
    openiti: 0430AbuNucaymIsbahani.TibbNabawi
  sources:
    - work: kashf
      at: 2/1095
      for:
        - name
        - author
    - work: hadiyya
      at: 1/75
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahadith-musnada-fi-abwab-al-qada
  name:
    ar: أحاديث مسندة في أبواب القضاء
    en: Ahadith Musnada fi Abwab al-Qada
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9853
  ids:
    openiti: 0430AbuNucaymIsbahani.AhadithMusnada
  sources:
    - work: openiti
      at: 0430AbuNucaymIsbahani.AhadithMusnada
      for:
        - author
    - work: shamela
      at: "9853"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbaun-ala-madhhab-al-mutahaqqiqin-min-al-sufiyya
  name:
    ar: الأربعون على مذهب المتحققين من الصوفية
    en: al-Arba'un ala Madhhab al-Mutahaqqiqin min al-Sufiyya
  genres:
    - hadith-collections
    - sufism
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8246
      editor: بدر بن عبد الله البدر
      publisher: دار ابن حزم
      place: بيروت
      year: 1414/1993
  ids:
    openiti: 0430AbuNucaymIsbahani.ArbacunaCalaMadhhabMutahaqqiqin
  sources:
    - work: openiti
      at: 0430AbuNucaymIsbahani.ArbacunaCalaMadhhabMutahaqqiqin
      for:
        - author
    - work: shamela
      at: "8246"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-imama-wa-al-radd-ala-al-rafida
  name:
    ar: الإمامة والرد على الرافضة
    en: al-Imama wa-l-Radd ala al-Rafida
  genres:
    - creed
    - sects
  prominence: 2
  aliases:
    popular-name:
      - تثبيت الإمامة وترتيب الخلافة
  editions:
    - shamela: 6449
      editor: علي بن محمد بن ناصر الفقيهي
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1415/1994
    - shamela: 8221
      editor: علي بن محمد بن ناصر الفقيهي
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1407/1987
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0430AbuNucaymIsbahani.ImamaWaRaddCalaRafida
  sources:
    - work: openiti
      at: 0430AbuNucaymIsbahani.ImamaWaRaddCalaRafida
      for:
        - author
    - work: shamela
      at: "8221"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-duafa-abu-nuaym-al-isbahani
  name:
    ar: الضعفاء
    en: al-Du'afa
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5843
      editor: فاروق حمادة
      publisher: دار الثقافة
      place: الدار البيضاء
      year: 1405/1984
  ids:
    openiti: 0430AbuNucaymIsbahani.Ducafa
  sources:
    - work: shamela
      at: "5843"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasmiyat-ma-intaha-ilayna-min-al-ruwat-an-said-ibn-mansur
  name:
    ar: تسمية ما انتهى إلينا من الرواة عن سعيد بن منصور
    en: Tasmiyat Ma Intaha ilayna min al-Ruwat an Sa'id ibn Mansur
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8224
      editor: عبد الله بن يوسف الجديع
      publisher: دار العاصمة
      place: الرياض
      year: 1409
  ids:
    openiti: 0430AbuNucaymIsbahani.TasmiyatRuwatCanSacidIbnMansur
  sources:
    - work: openiti
      at: 0430AbuNucaymIsbahani.TasmiyatRuwatCanSacidIbnMansur
      for:
        - author
    - work: shamela
      at: "8224"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasmiyat-ma-ruwiya-an-al-fadl-ibn-dukayn
  name:
    ar: تسمية ما روي عن الفضل بن دكين
    en: Tasmiyat Ma Ruwiya an al-Fadl ibn Dukayn
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9312
      editor: عبد الله بن يوسف الجديع
      publisher: مطابع الرشيد
      place: المدينة المنورة
      year: 1409
  sources:
    - work: shamela
      at: "9312"
      for:
        - author
  review:
    status: model-labelled

- id: hadith-abi-nuaym-an-abi-ali-al-sawwaf
  name:
    ar: حديث أبي نعيم عن أبي علي الصواف
    en: Hadith Abi Nu'aym an Abi Ali al-Sawwaf
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9416
      editor: سليمان بن عبد العزيز العريني
      publisher: مكتبة الرشد
      place: الرياض
      year: 1420/2000
  sources:
    - work: shamela
      at: "9416"
      for:
        - author
  review:
    status: model-labelled

- id: turuq-hadith-inna-li-llah-tisa-wa-tisin-isman
  name:
    ar: طرق حديث إن لله تسعة وتسعين اسما
    en: Turuq Hadith Inna li-Llah Tis'a wa-Tis'in Isman
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21783
      editor: مشهور بن حسن بن سلمان
      publisher: مكتبة الغرباء الأثرية
      place: المدينة المنورة
      year: 1413
  sources:
    - work: shamela
      at: "21783"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: riyadat-al-abdan
  name:
    ar: رياضة الأبدان
    en: Riyadat al-Abdan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13118
      editor: محمود محمد الحداد
      publisher: دار العاصمة
      place: الرياض
      year: 1408
  ids:
    openiti: 0430AbuNucaymIsbahani.RiyadatAbdan
  sources:
    - work: openiti
      at: 0430AbuNucaymIsbahani.RiyadatAbdan
      for:
        - author
    - work: shamela
      at: "13118"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sifat-al-janna-abu-nuaym-al-isbahani
  name:
    ar: صفة الجنة
    en: Sifat al-Janna
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 21602
      editor: علي رضا عبد الله
      publisher: دار المأمون للتراث
      place: دمشق
  ids:
    openiti: 0430AbuNucaymIsbahani.SifatJanna
  sources:
    - work: openiti
      at: 0430AbuNucaymIsbahani.SifatJanna
      for:
        - author
    - work: shamela
      at: "21602"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sifat-al-nifaq-wa-nat-al-munafiqin
  name:
    ar: صفة النفاق ونعت المنافقين
    en: Sifat al-Nifaq wa-Na't al-Munafiqin
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21485
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0430AbuNucaymIsbahani.SifatNifaq
  sources:
    - work: openiti
      at: 0430AbuNucaymIsbahani.SifatNifaq
      for:
        - author
    - work: shamela
      at: "21485"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-khulafa-al-rashidin
  name:
    ar: فضائل الخلفاء الراشدين
    en: Fada'il al-Khulafa al-Rashidin
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - فضائل الخلفاء الأربعة وغيرهم
  editions:
    - shamela: 8237
      editor: صالح بن محمد العقيل
      publisher: دار البخاري
      place: المدينة المنورة
      year: 1417/1997
  ids:
    openiti: 0430AbuNucaymIsbahani.FadailKhulafaRashidin
  sources:
    - work: openiti
      at: 0430AbuNucaymIsbahani.FadailKhulafaRashidin
      for:
        - author
    - work: shamela
      at: "8237"
      for:
        - author
  review:
    status: model-labelled

- id: fadilat-al-adilin-min-al-wulat
  name:
    ar: فضيلة العادلين من الولاة
    en: Fadilat al-Adilin min al-Wulat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13141
      editor: مشهور حسن محمود سلمان
      publisher: دار الوطن
      place: الرياض
      year: 1418/1997
  ids:
    openiti: 0430AbuNucaymIsbahani.FadilatCadilin
  sources:
    - work: openiti
      at: 0430AbuNucaymIsbahani.FadilatCadilin
      for:
        - author
    - work: shamela
      at: "13141"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majlis-min-amali-abi-nuaym
  name:
    ar: مجلس من أمالي أبي نعيم الأصبهاني
    en: Majlis min Amali Abi Nu'aym
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5709
      editor: ساعد بن عمر غازي
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1410/1989
  ids:
    openiti: 0430AbuNucaymIsbahani.MajlisMinAmali
  sources:
    - work: openiti
      at: 0430AbuNucaymIsbahani.MajlisMinAmali
      for:
        - author
    - work: shamela
      at: "5709"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masanid-firas-al-muktib
  name:
    ar: مسانيد فراس المكتب
    en: Masanid Firas al-Muktib
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - مسانيد أبي يحيى فراس بن يحيى المكتب الكوفي
  editions:
    - shamela: 10659
      editor: أبو يوسف محمد بن حسن المصري
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1413
      volumes: 1
  ids:
    openiti: 0430AbuNucaymIsbahani.MasanidAbiYahyaKufi
  sources:
    - work: shamela
      at: "10659"
      for:
        - author
  review:
    status: model-labelled

- id: man-ismuhu-shuba
  name:
    ar: من اسمه شعبة
    en: Man Ismuhu Shu'ba
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13181
      editor: طارق محمد سكلوع العمودي
      publisher: مكتبة الغرباء الأثرية
      place: المدينة المنورة
      year: 1418/1997
  sources:
    - work: shamela
      at: "13181"
      for:
        - author
  review:
    status: model-labelled

- id: muntakhab-min-hadith-yunus-ibn-ubayd
  name:
    ar: منتخب من حديث يونس بن عبيد
    en: Muntakhab min Hadith Yunus ibn Ubayd
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30552
  ids:
    openiti: 0430AbuNucaymIsbahani.MuntakhabMinHadithYunusIbnCubayd
  sources:
    - work: openiti
      at: 0430AbuNucaymIsbahani.MuntakhabMinHadithYunusIbnCubayd
      for:
        - author
    - work: shamela
      at: "30552"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntakhab-min-kitab-al-shuara
  name:
    ar: منتخب من كتاب الشعراء
    en: Muntakhab min Kitab al-Shu'ara
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 27105
      editor: إبراهيم صالح
      publisher: دار البشائر
      year: 1994 CE
  ids:
    openiti: 0430AbuNucaymIsbahani.MuntakhabMinShucara
  sources:
    - work: openiti
      at: 0430AbuNucaymIsbahani.MuntakhabMinShucara
      for:
        - author
    - work: shamela
      at: "27105"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mustakhraj-ala-sahih-al-bukhari-li-al-isbahani
  name:
    ar: المستخرج على صحيح البخاري للأصبهاني
    en: al-Mustakhraj ala Sahih al-Bukhari li-l-Isbahani
    translit: al-Mustakhraj ʻalá Ṣaḥīḥ al-Bukhārī lil-Iṣbahānī
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 0430AbuNucaymIsbahani.MustakhrajCalaSahihBukhari
  sources:
    - work: openiti
      at: 0430AbuNucaymIsbahani.MustakhrajCalaSahihBukhari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadl-al-alim-al-afif
  name:
    ar: فضل العالم العفيف
    en: Fadl al-Alim al-Afif
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kashf
      at: 2/1279
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hurmat-al-masajid
  name:
    ar: حرمة المساجد
    en: Hurmat al-Masajid
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kashf
      at: 2/1411
      for:
        - name
        - author
  review:
    status: model-labelled
