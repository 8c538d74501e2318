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
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0385Daraqutni.Sunan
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
      publisher: دار ابن الجوزي
  ids:
    openiti: 0385Daraqutni.CilalWarida
  review:
    status: model-labelled

- id: al-ilzamat-wa-al-tatabbu
  name:
    ar: الإلزامات والتتبع
    en: al-Ilzamat wa al-Tatabbu
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 21474
      publisher: دار الكتب العلمية
  relations:
    study-of:
      - sahih-al-bukhari
      - sahih-muslim
  ids:
    openiti: 0385Daraqutni.IlzamatWaTatabbuc
  review:
    status: model-labelled

- id: al-mutalif-wa-al-mukhtalif-al-daraqutni
  name:
    ar: المؤتلف والمختلف
    en: al-Mu'talif wa al-Mukhtalif
  genres:
    - biography
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 12581
  ids:
    openiti: 0385Daraqutni.MutalifWaMukhtalif
  review:
    status: model-labelled

- id: al-duafa-al-daraqutni
  name:
    ar: الضعفاء والمتروكون
    en: al-Du'afa wa al-Matrukun
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 10802
  ids:
    openiti: 0385Daraqutni.Ducafa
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
  relations:
    study-of:
      - al-muwatta
  ids:
    openiti: 0385Daraqutni.AhadithMuwatta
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
  ids:
    openiti: 0385Daraqutni.ArbacunaMinMusnadBurayd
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
      publisher: مكتبة الرشد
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
  ids:
    openiti: 0385Daraqutni.Afrad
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
  relations:
    part-of:
      - al-afrad-al-daraqutni
  ids:
    openiti: 0385Daraqutni.FawaidAfrad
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
    - shamela: 11331
      editor: الفقيهي
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0385Daraqutni.Sifat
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
  ids:
    openiti: 0385Daraqutni.Nuzul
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
  relations:
    gloss-on:
      - al-majruhin
  ids:
    openiti: 0385Daraqutni.TacliqatCalaMajruhin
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
      publisher: مؤسسة الكتب الثقافية
  ids:
    openiti: 0385Daraqutni.DhikrAsmaTabicin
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
      publisher: مكتبة المنار
  ids:
    openiti: 0385Daraqutni.Ruyat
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
      publisher: مكتبة المعارف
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
      publisher: مكتبة الغرباء الأثرية
  ids:
    openiti: 0385Daraqutni.FadailSahaba
  review:
    status: model-labelled
