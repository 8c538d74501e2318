- id: al-samt-ibn-abi-al-dunya
  name:
    ar: الصمت وآداب اللسان
    en: al-Samt wa-Adab al-Lisan
    translit: al-Ṣamt wa-ādāb al-lisān
  genres:
    - piety
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - الصمت
    english-gloss:
      - The Book of Silence and the Etiquette of the Tongue
  editions:
    - shamela: 13039
      editor: أبو إسحاق الحويني الأثري
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1410/1990
  ids:
    openiti: 0281IbnAbiDunya.Samt
  sources:
    - work: kashf
      at: 2/1433
      for:
        - author
    - work: hadiyya
      at: 1/442
      for:
        - author
    - work: kahhala
      at: 6/131
      for:
        - author
  review:
    status: model-labelled

- id: makarim-al-akhlaq-ibn-abi-al-dunya
  name:
    ar: مكارم الأخلاق
    en: Makarim al-Akhlaq
  genres:
    - piety
  prominence: 2
  primary_hadith: true
  aliases:
    english-title:
      - The Noble Qualities of Character
  editions:
    - shamela: 13180
      editor: مجدي السيد إبراهيم
      publisher: مكتبة القرآن
      place: القاهرة
  ids:
    openiti: 0281IbnAbiDunya.MakarimAkhlaq
  sources:
    - work: kashf
      at: 2/1810
      for:
        - name
        - author
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
    - work: kahhala
      at: 6/131
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "237"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhamm-al-dunya
  name:
    ar: ذم الدنيا
    en: Dhamm al-Dunya
  genres:
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 21546
      editor: محمد عبد القادر أحمد عطا
      publisher: مؤسسة الكتب الثقافية
      year: 1414/1993
  ids:
    openiti: 0281IbnAbiDunya.DhammDunya
  sources:
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "237"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhamm-al-malahi
  name:
    ar: ذم الملاهي
    en: Dhamm al-Malahi
  genres:
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 8230
      editor: عمرو عبد المنعم سليم
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1416
  ids:
    openiti: 0281IbnAbiDunya.DhammMalahi
  sources:
    - work: kashf
      at: 1/828
      for:
        - name
        - author
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "236"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shukr-ibn-abi-al-dunya
  name:
    ar: الشكر
    en: al-Shukr
  genres:
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13036
      editor: بدر البدر
      publisher: المكتب الإسلامي
      place: الكويت
      year: 1400/1980
  ids:
    openiti: 0281IbnAbiDunya.Shukr
  sources:
    - work: kashf
      at: 2/1430
      for:
        - name
        - author
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-faraj-bad-al-shidda-ibn-abi-al-dunya
  name:
    ar: الفرج بعد الشدة
    en: al-Faraj ba'd al-Shidda
  genres:
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 9307
      editor: أبو حذيفة عبيد الله بن عالية
      publisher: دار الريان للتراث
      year: 1408/1988
  ids:
    openiti: 0281IbnAbiDunya.FarajBacdaShidda
  sources:
    - work: kashf
      at: 2/1252
      for:
        - name
        - author
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
    - work: kahhala
      at: 6/131
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muhasabat-al-nafs-ibn-abi-al-dunya
  name:
    ar: محاسبة النفس
    en: Muhasabat al-Nafs
  genres:
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 12739
      editor: المسعتصم بالله أبي هريرة مصطفى بن علي بن عوض
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1406/1986
  ids:
    openiti: 0281IbnAbiDunya.MuhasabatNafs
  sources:
    - work: kashf
      at: 2/1608
      for:
        - name
        - author
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
  review:
    status: model-labelled

- id: man-asha-bad-al-mawt
  name:
    ar: من عاش بعد الموت
    en: Man Asha ba'd al-Mawt
  genres:
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13183
      editor: محمد حسام بيضون
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1413
  ids:
    openiti: 0281IbnAbiDunya.ManCashaBacdaMawt
  sources:
    - work: kashf
      at: 2/1823
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zuhd-ibn-abi-al-dunya
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 8216
      publisher: دار ابن كثير
      place: دمشق
      year: 1420/1999
  ids:
    openiti: 0281IbnAbiDunya.Zuhd
  sources:
    - work: shamela
      at: "8216"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: islah-al-mal
  name:
    ar: إصلاح المال
    en: Islah al-Mal
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13187
      editor: محمد عبد القادر عطا
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1414/1993
  ids:
    openiti: 0281IbnAbiDunya.IslahMal
  sources:
    - work: kashf
      at: 2/1392
      for:
        - name
        - author
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istina-al-maruf
  name:
    ar: اصطناع المعروف
    en: Istina al-Ma'ruf
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 6022
      editor: محمد خير رمضان يوسف
      publisher: دار ابن حزم
      year: 1422/2002
  ids:
    openiti: 0281IbnAbiDunya.IstinacMacruf
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.IstinacMacruf
      for:
        - author
    - work: shamela
      at: "6022"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-ibn-abi-al-dunya
  name:
    ar: الأمر بالمعروف والنهي عن المنكر
    en: al-Amr bi-l-Ma'ruf wa-l-Nahy an al-Munkar
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8207
      editor: صلاح بن عايض الشلاحي
      publisher: مكتبة الغرباء الأثرية
      year: 1418/1997
  ids:
    openiti: 0281IbnAbiDunya.AmrBiMacruf
  sources:
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "237"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahwal-ibn-abi-al-dunya
  name:
    ar: الأهوال
    en: al-Ahwal
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12704
      editor: مجدي فتحي السيد
      publisher: مكتبة آل ياسر
      year: 1413
  ids:
    openiti: 0281IbnAbiDunya.Ahwal
  sources:
    - work: kashf
      at: 2/1400
      for:
        - name
        - author
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-awliya-ibn-abi-al-dunya
  name:
    ar: الأولياء
    en: al-Awliya
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13003
      editor: محمد السعيد بن بسيوني زغلول
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1413
  ids:
    openiti: 0281IbnAbiDunya.Awliya
  sources:
    - work: shamela
      at: "13003"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ikhlas-wa-al-niyya
  name:
    ar: الإخلاص والنية
    en: al-Ikhlas wa-l-Niyya
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 6225
      editor: إياد خالد الطباع
      publisher: دار البشائر
      year: 1413
  ids:
    openiti: 0281IbnAbiDunya.IkhlasWaNiyya
  sources:
    - work: ibn-al-nadim
      at: "237"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ikhwan-ibn-abi-al-dunya
  name:
    ar: الإخوان
    en: al-Ikhwan
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12990
      editor: مصطفى عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1409/1988
  ids:
    openiti: 0281IbnAbiDunya.Ikhwan
  sources:
    - work: kashf
      at: 2/1387
      for:
        - name
        - author
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishraf-fi-manazil-al-ashraf
  name:
    ar: الإشراف في منازل الأشراف
    en: al-Ishraf fi Manazil al-Ashraf
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12994
      editor: نجم عبد الرحمن خلف
      publisher: مكتبة الرشد
      place: الرياض
      year: 1411/1990
  ids:
    openiti: 0281IbnAbiDunya.IshrafFiManazil
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.IshrafFiManazil
      for:
        - author
    - work: shamela
      at: "12994"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itibar-wa-aqab-al-surur
  name:
    ar: الاعتبار وأعقاب السرور
    en: al-I'tibar wa-A'qab al-Surur
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - الاعتبار وأعقاب السرور والأحزان
  editions:
    - shamela: 12996
      editor: نجم عبد الرحمن خلف
      publisher: دار البشير
      place: عمّان
      year: 1413/1993
  sources:
    - work: shamela
      at: "12996"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawadu-wa-al-khumul
  name:
    ar: التواضع والخمول
    en: al-Tawadu wa-l-Khumul
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13009
      editor: محمد عبد القادر أحمد عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1409/1989
  ids:
    openiti: 0281IbnAbiDunya.TawaducWaKhumul
  sources:
    - work: kashf
      at: 2/1406
      for:
        - name
        - author
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawba-ibn-abi-al-dunya
  name:
    ar: التوبة
    en: al-Tawba
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8253
      editor: مجدي السيد إبراهيم
      publisher: مكتبة القرآن
  ids:
    openiti: 0281IbnAbiDunya.Tawba
  sources:
    - work: shamela
      at: "8253"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawakkul-ala-allah
  name:
    ar: التوكل على الله
    en: al-Tawakkul ala Allah
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8254
      editor: مصطفى عبد القادر عطا
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1413/1993
  sources:
    - work: kashf
      at: 2/1406
      for:
        - author
    - work: hadiyya
      at: 1/442
      for:
        - author
  review:
    status: model-labelled

- id: al-ju-ibn-abi-al-dunya
  name:
    ar: الجوع
    en: al-Ju
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9306
      editor: محمد خير رمضان يوسف
      publisher: دار ابن حزم
      place: بيروت
      year: 1417/1997
  ids:
    openiti: 0281IbnAbiDunya.Juc
  sources:
    - work: shamela
      at: "9306"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hilm-ibn-abi-al-dunya
  name:
    ar: الحلم
    en: al-Hilm
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13014
      editor: محمد عبد القادر أحمد عطا
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1413
  ids:
    openiti: 0281IbnAbiDunya.Hilm
  sources:
    - work: kashf
      at: 2/1413
      for:
        - name
        - author
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "236"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rida-an-allah-bi-qadaihi
  name:
    ar: الرضا عن الله بقضائه
    en: al-Rida an Allah bi-Qada'ihi
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13024
      editor: ضياء الحسن السلفي
      publisher: الدار السلفية
      place: بومباي
      year: 1410
  ids:
    openiti: 0281IbnAbiDunya.Rida
  sources:
    - work: shamela
      at: "13024"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-riqqa-wa-al-buka-ibn-abi-al-dunya
  name:
    ar: الرقة والبكاء
    en: al-Riqqa wa-l-Buka
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 8256
      editor: محمد خير رمضان يوسف
      publisher: دار ابن حزم
      place: بيروت
      year: 1419/1998
  ids:
    openiti: 0281IbnAbiDunya.RiqqaWaBuka
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.RiqqaWaBuka
      for:
        - author
    - work: shamela
      at: "8256"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sabr-wa-al-thawab-alayhi
  name:
    ar: الصبر والثواب عليه
    en: al-Sabr wa-l-Thawab alayhi
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8259
      editor: محمد خير رمضان يوسف
      publisher: دار ابن حزم
      place: بيروت
      year: 1418/1997
  ids:
    openiti: 0281IbnAbiDunya.Sabr
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.Sabr
      for:
        - author
    - work: shamela
      at: "8259"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-uzla-wa-al-infirad
  name:
    ar: العزلة والانفراد
    en: al-Uzla wa-l-Infirad
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26356
      editor: مسعد عبد الحميد محمد السعدني
      publisher: مكتبة الفرقان
      place: القاهرة
      volumes: 1
  ids:
    openiti: 0281IbnAbiDunya.Cuzla
  sources:
    - work: shamela
      at: "26356"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aql-wa-fadluhu
  name:
    ar: العقل وفضله
    en: al-Aql wa-Fadluhu
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 3732
      publisher: مكتبة القرآن
  ids:
    openiti: 0281IbnAbiDunya.CaqlWaFadluh
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.CaqlWaFadluh
      for:
        - author
    - work: shamela
      at: "3732"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-uqubat-ibn-abi-al-dunya
  name:
    ar: العقوبات
    en: al-Uqubat
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8266
      editor: محمد خير رمضان يوسف
      publisher: دار ابن حزم
      place: بيروت
      year: 1416/1996
  ids:
    openiti: 0281IbnAbiDunya.Cuqubat
  sources:
    - work: shamela
      at: "8266"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-umr-wa-al-shayb
  name:
    ar: العمر والشيب
    en: al-Umr wa-l-Shayb
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13044
      editor: نجم عبد الله خلف
      publisher: مكتبة الرشد
      place: الرياض
      year: 1412
  ids:
    openiti: 0281IbnAbiDunya.CumrWaShayb
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.CumrWaShayb
      for:
        - author
    - work: shamela
      at: "13044"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qubur-ibn-abi-al-dunya
  name:
    ar: القبور
    en: al-Qubur
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10628
      editor: طارق محمد سكلوع العمودي
      publisher: مكتبة الغرباء الأثرية
      year: 1420/2000
  ids:
    openiti: 0281IbnAbiDunya.Qubur
  sources:
    - work: kashf
      at: 2/1448
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qanaa-wa-al-taaffuf
  name:
    ar: القناعة والتعفف
    en: al-Qana'a wa-l-Ta'affuf
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 22347
      editor: مصطفى عبد القادر عطا
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1413/1993
  ids:
    openiti: 0281IbnAbiDunya.Qanaca
  sources:
    - work: hadiyya
      at: 1/442
      for:
        - author
  review:
    status: model-labelled

- id: al-mutamannin-ibn-abi-al-dunya
  name:
    ar: المتمنين
    en: al-Mutamannin
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13057
      editor: محمد خير رمضان يوسف
      publisher: دار ابن حزم
      place: بيروت
      year: 1418/1997
  ids:
    openiti: 0281IbnAbiDunya.Mutamannin
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.Mutamannin
      for:
        - author
    - work: shamela
      at: "13057"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muhtadarin-ibn-abi-al-dunya
  name:
    ar: المحتضرين
    en: al-Muhtadarin
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13058
      editor: محمد خير رمضان يوسف
      publisher: دار ابن حزم
      place: بيروت
      year: 1417/1997
  ids:
    openiti: 0281IbnAbiDunya.Muhtadarin
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.Muhtadarin
      for:
        - author
    - work: shamela
      at: "13058"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-marad-wa-al-kaffarat
  name:
    ar: المرض والكفارات
    en: al-Marad wa-l-Kaffarat
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13064
      editor: عبد الوكيل الندوي
      publisher: الدار السلفية
      place: بومباي
      year: 1411/1991
  ids:
    openiti: 0281IbnAbiDunya.MaradWaKaffarat
  sources:
    - work: kashf
      at: 2/1458
      for:
        - name
        - author
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-matar-wa-al-rad-wa-al-barq
  name:
    ar: المطر والرعد والبرق
    en: al-Matar wa-l-Ra'd wa-l-Barq
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8273
      editor: طارق محمد سكلوع العمودي
      publisher: دار ابن الجوزي
      place: الدمام
      year: 1418/1997
  ids:
    openiti: 0281IbnAbiDunya.MatarWaRacd
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.MatarWaRacd
      for:
        - author
    - work: shamela
      at: "8273"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manamat-ibn-abi-al-dunya
  name:
    ar: المنامات
    en: al-Manamat
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13070
      editor: عبد القادر أحمد عطا
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1413/1993
  ids:
    openiti: 0281IbnAbiDunya.Manamat
  sources:
    - work: kashf
      at: 2/1464
      for:
        - name
        - author
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafaqa-ala-al-iyal
  name:
    ar: النفقة على العيال
    en: al-Nafaqa ala al-Iyal
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    short-title:
      - العيال
  editions:
    - shamela: 13075
      editor: نجم عبد الرحمن خلف
      publisher: دار ابن القيم
      place: الدمام
      year: 1410/1990
      volumes: 2
  ids:
    openiti: 0281IbnAbiDunya.Ciyal
  sources:
    - work: shamela
      at: "13075"
      for:
        - author
  review:
    status: model-labelled

- id: al-hamm-wa-al-huzn
  name:
    ar: الهم والحزن
    en: al-Hamm wa-l-Huzn
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13076
      editor: مجدي فتحي السيد
      publisher: دار السلام
      place: القاهرة
      year: 1412/1991
  ids:
    openiti: 0281IbnAbiDunya.HammWaHuzn
  sources:
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "237"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hawatif-ibn-abi-al-dunya
  name:
    ar: الهواتف
    en: al-Hawatif
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - هواتف الجنان
  editions:
    - shamela: 28237
      editor: محمد الزغلي
      publisher: المكتب الإسلامي
      year: 1416/1995
  ids:
    openiti: 0281IbnAbiDunya.Hawatif
  sources:
    - work: kashf
      at: 2/2047
      for:
        - name
        - author
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wajal-wa-al-tawaththuq-bi-al-amal
  name:
    ar: الوجل والتوثق بالعمل
    en: al-Wajal wa-l-Tawaththuq bi-l-Amal
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13077
      editor: مشهور حسن آل سلمان
      publisher: دار الوطن
      place: الرياض
      year: 1418/1997
  ids:
    openiti: 0281IbnAbiDunya.Wajal
  sources:
    - work: hadiyya
      at: 1/442
      for:
        - author
  review:
    status: model-labelled

- id: al-wara-ibn-abi-al-dunya
  name:
    ar: الورع
    en: al-Wara
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13078
      editor: أبو عبد الله محمد بن حمد الحمود
      publisher: الدار السلفية
      place: الكويت
      year: 1408/1988
  ids:
    openiti: 0281IbnAbiDunya.Warac
  sources:
    - work: shamela
      at: "13078"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-yaqin-ibn-abi-al-dunya
  name:
    ar: اليقين
    en: al-Yaqin
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8220
      editor: ياسين محمد السواس
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0281IbnAbiDunya.Yaqin
  sources:
    - work: kashf
      at: 2/1472
      for:
        - name
        - author
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-zann-bi-llah
  name:
    ar: حسن الظن بالله
    en: Husn al-Zann bi-Llah
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13113
      editor: مخلص محمد
      publisher: دار طيبة
      place: الرياض
      year: 1408/1988
  ids:
    openiti: 0281IbnAbiDunya.HusnZannBiLlah
  sources:
    - work: kashf
      at: 1/667
      for:
        - name
        - author
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hilm-muawiya
  name:
    ar: حلم معاوية
    en: Hilm Mu'awiya
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26874
      editor: إبراهيم صالح
      publisher: دار البشائر
      year: 1424/2003
  ids:
    openiti: 0281IbnAbiDunya.HilmMucawiya
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.HilmMucawiya
      for:
        - author
    - work: shamela
      at: "26874"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhamm-al-baghy
  name:
    ar: ذم البغي
    en: Dhamm al-Baghy
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8228
      editor: نجم عبد الرحمن خلف
      publisher: دار الراية
      place: الرياض
      year: 1409/1988
  ids:
    openiti: 0281IbnAbiDunya.DhammBaghy
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.DhammBaghy
      for:
        - author
    - work: shamela
      at: "8228"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhamm-al-ghiba-wa-al-namima
  name:
    ar: ذم الغيبة والنميمة
    en: Dhamm al-Ghiba wa-l-Namima
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8241
      editor: بشير محمد عيون
      publisher: مكتبة دار البيان
      place: دمشق
      year: 1413/1992
  ids:
    openiti: 0281IbnAbiDunya.DhammGhiba
  sources:
    - work: hadiyya
      at: 1/442
      for:
        - author
  review:
    status: model-labelled

- id: dhamm-al-kadhib
  name:
    ar: ذم الكذب
    en: Dhamm al-Kadhib
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8071
      editor: محمد غسان نصوح عزقول
      publisher: دار السنابل
      place: دمشق
      year: 1993 CE
  relations:
    part-of:
      - al-samt-ibn-abi-al-dunya
  sources:
    - work: shamela
      at: "8071"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhamm-al-muskir
  name:
    ar: ذم المسكر
    en: Dhamm al-Muskir
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13117
      editor: نجم عبد الرحمن خلف
      publisher: دار الراية
      place: الرياض
  ids:
    openiti: 0281IbnAbiDunya.DhammMuskir
  sources:
    - work: ibn-al-nadim
      at: "236"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sifat-al-janna-ibn-abi-al-dunya
  name:
    ar: صفة الجنة
    en: Sifat al-Janna
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 12737
      editor: عبد الرحيم أحمد عبد الرحيم العساسلة
      publisher: دار البشير
      year: 1417/1997
    - shamela: 8234
      editor: عمرو عبد المنعم سليم
      publisher: مكتبة ابن تيمية
      place: القاهرة
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0281IbnAbiDunya.SifatJanna
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.SifatJanna
      for:
        - author
    - work: shamela
      at: "8234"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sifat-al-nar
  name:
    ar: صفة النار
    en: Sifat al-Nar
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13128
      editor: محمد خير رمضان يوسف
      publisher: دار ابن حزم
      place: بيروت
      year: 1417/1997
  ids:
    openiti: 0281IbnAbiDunya.SifatNar
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.SifatNar
      for:
        - author
    - work: shamela
      at: "13128"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-ramadan-ibn-abi-al-dunya
  name:
    ar: فضائل رمضان
    en: Fada'il Ramadan
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10799
      editor: عبد الله بن حمد المنصور
      publisher: دار السلف
      place: الرياض
      year: 1415/1995
  ids:
    openiti: 0281IbnAbiDunya.FadailRamadan
  sources:
    - work: kashf
      at: 2/1279
      for:
        - author
  review:
    status: model-labelled

- id: qira-al-dayf
  name:
    ar: قرى الضيف
    en: Qira al-Dayf
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 11030
      editor: عبد الله بن حمد المنصور
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1418/1997
  ids:
    openiti: 0281IbnAbiDunya.QiraDayf
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.QiraDayf
      for:
        - author
    - work: shamela
      at: "11030"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qisar-al-amal
  name:
    ar: قصر الأمل
    en: Qisar al-Amal
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 6899
      editor: محمد خير رمضان يوسف
      publisher: دار ابن حزم
      place: بيروت
      year: 1417/1997
  ids:
    openiti: 0281IbnAbiDunya.QasrAmal
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.QasrAmal
      for:
        - author
    - work: shamela
      at: "6899"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qada-al-hawaij
  name:
    ar: قضاء الحوائج
    en: Qada al-Hawa'ij
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13149
      editor: مجدي السيد إبراهيم
      publisher: مكتبة القرآن
      place: القاهرة
  ids:
    openiti: 0281IbnAbiDunya.QadaHawaij
  sources:
    - work: kashf
      at: 2/1351
      for:
        - name
        - author
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kalam-al-layali-wa-al-ayyam
  name:
    ar: كلام الليالي والأيام
    en: Kalam al-Layali wa-l-Ayyam
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8242
      editor: محمد خير رمضان يوسف
      publisher: دار ابن حزم
      place: بيروت
      year: 1418/1997
  ids:
    openiti: 0281IbnAbiDunya.KalamLayali
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.KalamLayali
      for:
        - author
    - work: shamela
      at: "8242"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujabu-al-dawa
  name:
    ar: مجابو الدعوة
    en: Mujabu al-Da'wa
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 12936
      editor: المهندس الشيخ زياد حمدان
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1413/1993
  ids:
    openiti: 0281IbnAbiDunya.MujabuDacwa
  sources:
    - work: kashf
      at: 2/1456
      for:
        - author
    - work: hadiyya
      at: 1/442
      for:
        - author
  review:
    status: model-labelled

- id: mudarat-al-nas
  name:
    ar: مداراة الناس
    en: Mudarat al-Nas
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13152
      editor: محمد خير رمضان يوسف
      publisher: دار ابن حزم
      place: بيروت
      year: 1418/1998
  ids:
    openiti: 0281IbnAbiDunya.MudaratNas
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.MudaratNas
      for:
        - author
    - work: shamela
      at: "13152"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqtal-ali
  name:
    ar: مقتل علي
    en: Maqtal Ali
  genres:
    - history
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12751
      editor: إبراهيم صالح
      publisher: دار البشائر
      place: دمشق
      year: 1422/2001
  ids:
    openiti: 0281IbnAbiDunya.MaqtalCali
  sources:
    - work: kahhala
      at: 6/131
      for:
        - author
  review:
    status: model-labelled

- id: makaid-al-shaytan
  name:
    ar: مكائد الشيطان
    en: Maka'id al-Shaytan
  genres:
    - piety
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 8061
  ids:
    openiti: 0281IbnAbiDunya.MakaidShaytan
  sources:
    - work: kashf
      at: 2/1811
      for:
        - name
        - author
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhikr-al-mawt-li-ibn-abi-al-dunya
  name:
    ar: ذكر الموت لابن أبي الدنيا
    en: Dhikr al-Mawt li-Ibn Abi al-Dunya
    translit: Dhikr al-mawt li-Ibn Abī al-Dunyā
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0281IbnAbiDunya.DhikrMawt
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.DhikrMawt
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahajjud-wa-qiyam-al-layl
  name:
    ar: التهجد وقيام الليل
    en: al-Tahajjud wa-Qiyam al-Layl
    translit: al-Tahajjud wa-qiyām al-layl
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0281IbnAbiDunya.Tahajjud
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.Tahajjud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadl-ashr-dhi-al-hijja-li-ibn-abi-al-dunya
  name:
    ar: فضل عشر ذي الحجة لابن أبي الدنيا
    en: Fadl Ashr Dhi al-Hijja li-Ibn Abi al-Dunya
    translit: Faḍl ʻashr Dhī al-Ḥijjah li-Ibn Abī al-Dunyā
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 0281IbnAbiDunya.FadlCashrDhiHijja
  sources:
    - work: openiti
      at: 0281IbnAbiDunya.FadlCashrDhiHijja
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bath-wa-l-nushur-ibn-abi-al-dunya
  name:
    ar: البعث والنشور لابن أبي الدنيا
    en: al-Ba'th wa-l-Nushur li-Ibn Abi al-Dunya
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
    - work: kashf
      at: 2/1402
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tazwij-fatima-ibn-abi-al-dunya
  name:
    ar: تزويج فاطمة لابن أبي الدنيا
    en: Tazwij Fatima li-Ibn Abi al-Dunya
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
  review:
    status: model-labelled
