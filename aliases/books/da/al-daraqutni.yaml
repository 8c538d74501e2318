- id: sunan-al-daraqutni
  name:
    ar: سنن الدارقطني
    en: Sunan al-Daraqutni
    translit: Sunan al-Dāraquṭnī
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  editions:
    - shamela: 9771
      editor: شعيب الارنؤوط وحسن عبد المنعم شلبي وعبد اللطيف حرز الله وأحمد برهوم
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1424/2004
      volumes: 5
  ids:
    openiti: 0385Daraqutni.Sunan
  sources:
    - work: kashf
      at: 2/1007
      for:
        - name
        - author
    - work: kahhala
      at: 7/157
      for:
        - author
  review:
    status: model-labelled

- id: ilal-al-daraqutni
  name:
    ar: العلل الواردة في الأحاديث النبوية
    en: al-Ilal al-Warida fi al-Ahadith al-Nabawiyya
    translit: al-ʻIlal al-wāridah fī al-aḥādīth al-Nabawīyah
  genres:
    - hadith-defects
  prominence: 3
  aliases:
    short-title:
      - العلل
    popular-name:
      - علل الدارقطني
  editions:
    - shamela: 9082
      editor: محفوظ الرحمن زين الله السلفي
      publisher: دار طيبة
      place: الرياض
      year: 1405/1985
  ids:
    openiti: 0385Daraqutni.CilalWarida
  sources:
    - work: hadiyya
      at: 1/684
      for:
        - author
  review:
    status: model-labelled

- id: al-ilzamat-wa-al-tatabbu
  name:
    ar: الإلزامات والتتبع
    en: al-Ilzamat wa-l-Tatabbu
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 21474
      editor: أبو عبد الرحمن مقبل بن هادي الوداعي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1405/1985
  relations:
    study-of:
      - sahih-al-bukhari
      - sahih-muslim
  ids:
    openiti: 0385Daraqutni.IlzamatWaTatabbuc
  sources:
    - work: kashf
      at: 2/1403
      for:
        - author
  review:
    status: model-labelled

- id: al-mutalif-wa-al-mukhtalif-al-daraqutni
  name:
    ar: المؤتلف والمختلف
    en: al-Mu'talif wa-l-Mukhtalif
  genres:
    - biography
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 12581
      editor: موفق بن عبد الله بن عبد القادر
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1406/1986
      volumes: 5
  ids:
    openiti: 0385Daraqutni.MutalifWaMukhtalif
  sources:
    - work: hadiyya
      at: 1/684
      for:
        - author
    - work: kahhala
      at: 7/157
      for:
        - author
  review:
    status: model-labelled

- id: al-duafa-al-daraqutni
  name:
    ar: الضعفاء والمتروكون
    en: al-Du'afa wa-l-Matrukun
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 10802
      editor: عبد الرحيم محمد القشقري
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  ids:
    openiti: 0385Daraqutni.Ducafa
  sources:
    - work: shamela
      at: "10802"
      for:
        - author
  review:
    status: model-labelled

- id: ahadith-al-muwatta
  name:
    ar: أحاديث الموطأ وذكر اتفاق الرواة عن مالك واختلافهم
    en: Ahadith al-Muwatta
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 1518
      editor: أبو الوليد هشام بن علي السعيدني
      publisher: مكتبة أهل الحديث
      place: الشارقة
  relations:
    study-of:
      - al-muwatta
  ids:
    openiti: 0385Daraqutni.AhadithMuwatta
  sources:
    - work: shamela
      at: "1518"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: arbaun-hadithan-min-musnad-burayd
  name:
    ar: أربعون حديثا من مسند بريد
    en: Arba'un Hadithan min Musnad Burayd
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26441
      editor: محمد بن عبد الكريم بن عبيد
      publisher: جامعة أم القرى
      year: 1420
  ids:
    openiti: 0385Daraqutni.ArbacunaMinMusnadBurayd
  sources:
    - work: openiti
      at: 0385Daraqutni.ArbacunaMinMusnadBurayd
      for:
        - author
    - work: shamela
      at: "26441"
      for:
        - author
  review:
    status: model-labelled

- id: asma-al-sahaba-allati-ittafaqa-fiha-al-bukhari-wa-muslim
  name:
    ar: أسماء الصحابة التي اتفق فيها البخاري ومسلم وما انفرد به كل واحد
    en: Asma al-Sahaba allati Ittafaqa fiha al-Bukhari wa-Muslim
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 597
      editor: جابر بن عبد الله السريع
      publisher: دار العاصمة
      place: الرياض
      year: 1433/2012
  sources:
    - work: shamela
      at: "597"
      for:
        - author
  review:
    status: model-labelled

- id: al-ahadith-allati-khulifa-fiha-malik
  name:
    ar: الأحاديث التي خولف فيها مالك بن أنس
    en: al-Ahadith allati Khulifa fiha Malik
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 5651
      editor: أبو عبد الباري رضا بن خالد الجزائري
      publisher: مكتبة الرشد
      place: الرياض
      year: 1997 CE
  sources:
    - work: shamela
      at: "5651"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-afrad-al-daraqutni
  name:
    ar: الأفراد
    en: al-Afrad
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - الغرائب والأفراد
  editions:
    - shamela: 30259
      editor: جابر بن عبد الله السريع
      year: 1429
  ids:
    openiti: 0385Daraqutni.Afrad
  sources:
    - work: hadiyya
      at: 1/684
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ikhwa-wa-al-akhawat
  name:
    ar: الإخوة والأخوات
    en: al-Ikhwa wa-l-Akhawat
  genres:
    - biography
    - genealogy
  prominence: 1
  editions:
    - shamela: 26
      editor: باسم فيصل أحمد الجوابرة
      publisher: دار الراية
      place: الرياض
      year: 1413/1993
  sources:
    - work: shamela
      at: "26"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thalith-wa-al-thamanun-min-al-fawaid-al-afrad
  name:
    ar: الثالث والثمانون من الفوائد الأفراد
    en: al-Thalith wa-l-Thamanun min al-Fawa'id al-Afrad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8338
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
      volumes: 2
  relations:
    part-of:
      - al-afrad-al-daraqutni
  ids:
    openiti: 0385Daraqutni.FawaidAfrad
  sources:
    - work: openiti
      at: 0385Daraqutni.FawaidAfrad
      for:
        - author
    - work: shamela
      at: "8338"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khamis-min-al-fawaid-al-muntaqat-al-hisan
  name:
    ar: الخامس من الفوائد المنتقاة الحسان
    en: al-Khamis min al-Fawa'id al-Muntaqat al-Hisan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30361
  sources:
    - work: shamela
      at: "30361"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sifat-al-daraqutni
  name:
    ar: الصفات
    en: al-Sifat
  genres:
    - creed
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13038
      editor: عبد الله الغنيمان
      publisher: مكتبة الدار
      place: المدينة المنورة
      year: 1402
    - shamela: 11331
      editor: علي بن محمد بن ناصر الفقيهي
      year: 1403/1983
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0385Daraqutni.Sifat
  sources:
    - work: shamela
      at: "11331"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nuzul-al-daraqutni
  name:
    ar: النزول
    en: al-Nuzul
  genres:
    - creed
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13074
      editor: علي بن محمد بن ناصر الفقيهي
      year: 1403/1983
  ids:
    openiti: 0385Daraqutni.Nuzul
  sources:
    - work: openiti
      at: 0385Daraqutni.Nuzul
      for:
        - author
    - work: shamela
      at: "13074"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taliqat-al-daraqutni-ala-al-majruhin
  name:
    ar: تعليقات الدارقطني على المجروحين لابن حبان
    en: Ta'liqat al-Daraqutni ala al-Majruhin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 10843
      editor: خليل بن محمد العربي
      publisher: دار الفاروق الحديثة
      year: 1414/1994
  relations:
    gloss-on:
      - al-majruhin
  ids:
    openiti: 0385Daraqutni.TacliqatCalaMajruhin
  sources:
    - work: openiti
      at: 0385Daraqutni.TacliqatCalaMajruhin
      for:
        - author
    - work: shamela
      at: "10843"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhikr-asma-al-tabiin-wa-man-badahum
  name:
    ar: ذكر أسماء التابعين ومن بعدهم ممن صحت روايته عن الثقات عند البخاري ومسلم
    en: Dhikr Asma al-Tabi'in wa-Man Ba'dahum
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5881
      editor: بوران الضناوي وكمال يوسف الحوت
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1406/1985
      volumes: 2
  ids:
    openiti: 0385Daraqutni.DhikrAsmaTabicin
  sources:
    - work: openiti
      at: 0385Daraqutni.DhikrAsmaTabicin
      for:
        - author
    - work: shamela
      at: "5881"
      for:
        - author
  review:
    status: model-labelled

- id: ruyat-allah-al-daraqutni
  name:
    ar: رؤية الله
    en: Ru'yat Allah
  genres:
    - creed
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    short-title:
      - الرؤية
  editions:
    - shamela: 21794
      editor: إبراهيم محمد العلي وأحمد فخري الرفاعي
      publisher: مكتبة المنار
      place: الزرقاء
      year: 1411
  ids:
    openiti: 0385Daraqutni.Ruyat
  sources:
    - work: hadiyya
      at: 1/684
      for:
        - author
  review:
    status: model-labelled

- id: sualat-al-hakim-li-al-daraqutni
  name:
    ar: سؤالات الحاكم للدارقطني
    en: Su'alat al-Hakim li-l-Daraqutni
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 5950
      editor: موفق بن عبد الله بن عبد القادر
      publisher: مكتبة المعارف
      place: الرياض
      year: 1404/1984
  sources:
    - work: shamela
      at: "5950"
      for:
        - author
  review:
    status: model-labelled

- id: fadail-al-sahaba-al-daraqutni
  name:
    ar: فضائل الصحابة
    en: Fada'il al-Sahaba
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8238
      editor: محمد بن خليفة الرباح
      publisher: مكتبة الغرباء الأثرية
      year: 1419/1998
  ids:
    openiti: 0385Daraqutni.FadailSahaba
  sources:
    - work: openiti
      at: 0385Daraqutni.FadailSahaba
      for:
        - author
    - work: shamela
      at: "8238"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-amr-ibn-ubayd
  name:
    ar: أخبار عمرو بن عبيد
    en: Akhbar Amr ibn Ubayd
    translit: Akhbār ʻAmr ibn ʻUbayd
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0385Daraqutni.AkhbarCamrIbnCubayd
  sources:
    - work: openiti
      at: 0385Daraqutni.AkhbarCamrIbnCubayd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qiraat-li-al-daraqutni
  name:
    ar: القراءات للدارقطني
    en: al-Qira'at li-l-Daraqutni
    translit: al-Qirāʼāt lil-Dāraquṭnī
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kashf
      at: 2/1449
      for:
        - name
        - author
    - work: hadiyya
      at: 1/684
      for:
        - name
        - author
    - work: kahhala
      at: 7/157
      for:
        - name
        - author
  review:
    status: model-labelled
