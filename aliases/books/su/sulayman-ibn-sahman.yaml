- id: iqamat-al-hujja-wa-al-dalil
  name:
    ar: إقامة الحجة والدليل وإيضاح المحجة والسبيل
    en: Iqamat al-Hujja wa-l-Dalil
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7516
      editor: عبد السلام بن برجس بن ناصر العبد الكريم
      publisher: دار العاصمة
      year: 1409/1989
  ids:
    openiti: 1349IbnSahmanKhathcami.IqamatHujja
  sources:
    - work: zirikli
      at: ابن سحمان
      for:
        - author
  review:
    status: model-labelled

- id: al-bayan-al-mubdi
  name:
    ar: البيان المبدي لشناعة القول المجدي
    en: al-Bayan al-Mubdi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7568
  ids:
    openiti: 1349IbnSahmanKhathcami.BayanMubdi
  review:
    status: model-labelled

- id: al-sawaiq-al-mursala-al-shihabiyya
  name:
    ar: الصواعق المرسلة الشهابية على الشبه الداحضة الشامية
    en: al-Sawa'iq al-Mursala al-Shihabiyya
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 7663
      publisher: دار العاصمة
      place: الرياض
  ids:
    openiti: 1349IbnSahmanKhathcami.SawaciqMursala
  sources:
    - work: kahhala
      at: 4/264
      for:
        - author
    - work: zirikli
      at: ابن سحمان
      for:
        - author
  review:
    status: model-labelled

- id: al-diya-al-shariq
  name:
    ar: الضياء الشارق في رد شبهات الماذق المارق
    en: al-Diya al-Shariq
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7664
      editor: عبد السلام بن برجس بن ناصر بن عبد الكريم
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      place: الرياض
      year: 1414
  ids:
    openiti: 1349IbnSahmanKhathcami.DiyaShariq
  sources:
    - work: kahhala
      at: 4/264
      for:
        - name
        - author
    - work: zirikli
      at: ابن سحمان
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tamyiz-al-sidq-min-al-mayn
  name:
    ar: تمييز الصدق من المين في محاورة الرجلين
    en: Tamyiz al-Sidq min al-Mayn
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6488
      editor: عبد العزيز بن عبد الله الزير آل حمد
      publisher: دار العاصمة
      year: 1415
  ids:
    openiti: 1349IbnSahmanKhathcami.TamayyuzSidq
  review:
    status: model-labelled

- id: tanbih-dhawi-al-albab-al-salima
  name:
    ar: تنبيه ذوي الألباب السليمة عن الوقوع في الألفاظ المبتدعة الوخيمة
    en: Tanbih Dhawi al-Albab al-Salima
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11123
      publisher: دار العاصمة
      place: الرياض
  ids:
    openiti: 1349IbnSahmanKhathcami.TanbihDhawiAlbab
  sources:
    - work: kahhala
      at: 4/264
      for:
        - author
  review:
    status: model-labelled

- id: futyayan-tataallaqan-bi-takfir-al-jahmiyya
  name:
    ar: فتييان تتعلقان بتكفير الجهمية
    en: Futyayan Tata'allaqan bi-Takfir al-Jahmiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6515
      editor: عبد العزيز بن عبد الله الزير آل حمد
      publisher: دار العاصمة
      year: 1415
  ids:
    openiti: 1349IbnSahmanKhathcami.Futyayan
  review:
    status: model-labelled

- id: kashf-al-awham-wa-al-iltibas
  name:
    ar: كشف الأوهام والالتباس عن تشبيه بعض الأغبياء من الناس
    en: Kashf al-Awham wa-l-Iltibas
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6504
      editor: عبد العزيز بن عبد الله الزير آل حمد
      publisher: دار العاصمة
      year: 1415
  ids:
    openiti: 1349IbnSahmanKhathcami.KashfAwham
  review:
    status: model-labelled

- id: kashf-al-shubhatayn
  name:
    ar: كشف الشبهتين
    en: Kashf al-Shubhatayn
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11352
      editor: عبد السلام بن برجس بن ناصر
      publisher: دار العاصمة
      year: 1408
  ids:
    openiti: 1349IbnSahmanKhathcami.KashfShubhatayn
  review:
    status: model-labelled

- id: kashf-ghayahib-al-zalam
  name:
    ar: كشف غياهب الظلام عن أوهام جلاء الأوهام
    en: Kashf Ghayahib al-Zalam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11353
      publisher: مكتبة أضواء السلف
  ids:
    openiti: 1349IbnSahmanKhathcami.KashfGhayahib
  review:
    status: model-labelled

- id: minhaj-ahl-al-haqq-wa-al-ittiba
  name:
    ar: منهاج أهل الحق والاتباع في مخالفة أهل الجهل والابتداع
    en: Minhaj Ahl al-Haqq wa-l-Ittiba
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12091
      editor: عبد السلام بن برجس العبد الكريم
      publisher: مكتبة الفرقان
      year: 1422/2001
  ids:
    openiti: 1349IbnSahmanKhathcami.MinhajAhlHaqq
  sources:
    - work: zirikli
      at: ابن سحمان
      for:
        - author
  review:
    status: model-labelled

- id: nazm-ikhtiyarat-shaykh-al-islam-ibn-taymiyya
  name:
    ar: نظم اختيارات شيخ الإسلام ابن تيمية
    en: Nazm Ikhtiyarat Shaykh al-Islam Ibn Taymiyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 3940
  ids:
    openiti: 1349IbnSahmanKhathcami.NazamIkhtiyarat
  review:
    status: model-labelled

- id: nazm-ma-infarada-bihi-ibn-taymiyya
  name:
    ar: نظم ما انفرد به ابن تيمية
    en: Nazm ma Infarada bihi Ibn Taymiyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 3727
  ids:
    openiti: 1349IbnSahmanKhathcami.NazamMaInfaradaBihi
  review:
    status: model-labelled

- id: al-hadiyya-al-saniyya
  name:
    ar: الهدية السنية
    en: al-Hadiyya al-Saniyya
    translit: al-Hadīyah al-sanīyah
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 4/264
      for:
        - name
        - author
    - work: zirikli
      at: ابن سحمان
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-talib
  name:
    ar: إرشاد الطالب إلى أهم المطالب
    en: Irshad al-Talib ila Ahamm al-Matalib
    translit: Irshād al-ṭālib ilá ahamm al-maṭālib
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 1349IbnSahmanKhathcami.IrshadTalib
  sources:
    - work: zirikli
      at: ابن سحمان
      for:
        - name
        - author
    - work: openiti
      at: 1349IbnSahmanKhathcami.IrshadTalib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uqud-al-jawahir-al-munaddada-al-hisan
  name:
    ar: عقود الجواهر المنضدة الحسان
    en: Uqud al-Jawahir al-Munaddada al-Hisan
    translit: ʻUqūd al-jawāhir al-munaḍḍadah al-ḥisān
  genres:
    - poetry
  prominence: 2
  sources:
    - work: zirikli
      at: ابن سحمان
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabriat-al-shaykhayn
  name:
    ar: تبرئة الشيخين
    en: Tabri'at al-Shaykhayn
    translit: Tabriʼat al-shaykhayn
  genres:
    - creed
  prominence: 2
  sources:
    - work: zirikli
      at: ابن سحمان
      for:
        - name
        - author
  review:
    status: model-labelled
