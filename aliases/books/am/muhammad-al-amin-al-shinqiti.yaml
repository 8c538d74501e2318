- id: adwa-al-bayan
  name:
    ar: أضواء البيان في إيضاح القرآن بالقرآن
    en: Adwa al-Bayan
    translit: Aḍwāʼ al-bayān fī īḍāḥ al-Qurʼān bi-al-Qurʼān
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - أضواء البيان
    popular-name:
      - تفسير الشنقيطي
    english-gloss:
      - The Lights of Elucidation
  editions:
    - shamela: 22918
      publisher: دار الفكر
      place: بيروت
      year: 1415/1995
      canonical: true
      reason: The fuller text of the two rows.
    - shamela: 20766
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
      volumes: 7
  ids:
    openiti: 1393MuhammadAminShanqiti.AdwaBayan
  review:
    status: model-labelled

- id: mudhakkirat-usul-al-fiqh
  name:
    ar: مذكرة أصول الفقه على روضة الناظر
    en: Mudhakkirat Usul al-Fiqh
    translit: Mudhakkirat uṣūl al-fiqh ʻalá Rawḍat al-nāẓir
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - مذكرة أصول الفقه
    popular-name:
      - مذكرة الشنقيطي
  editions:
    - shamela: 282
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
      canonical: true
      reason: The text edited for the author's collected works.
    - shamela: 9885
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 2001 CE
  relations:
    commentary-on:
      - rawdat-al-nazir
  review:
    status: model-labelled

- id: daf-iham-al-idtirab
  name:
    ar: دفع إيهام الاضطراب عن آيات الكتاب
    en: Daf Iham al-Idtirab
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - دفع إيهام الاضطراب
  editions:
    - shamela: 281
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
      canonical: true
      reason: The text edited for the author's collected works.
    - shamela: 18007
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1417/1996
  review:
    status: model-labelled

- id: al-adhb-al-namir
  name:
    ar: العذب النمير من مجالس الشنقيطي في التفسير
    en: al-Adhb al-Namir
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - العذب النمير
  editions:
    - shamela: 96296
      editor: خالد بن عثمان السبت
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
      volumes: 5
  review:
    status: model-labelled

- id: nathr-al-wurud
  name:
    ar: نثر الورود شرح مراقي السعود
    en: Nathr al-Wurud
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 283
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
      volumes: 2
  relations:
    commentary-on:
      - maraqi-al-suud
  review:
    status: model-labelled

- id: adab-al-bahth-wa-al-munazara
  name:
    ar: آداب البحث والمناظرة
    en: Adab al-Bahth wa-l-Munazara
  genres:
    - logic
  prominence: 2
  editions:
    - shamela: 266
      editor: سعود بن عبد العزيز العريفي
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
  review:
    status: model-labelled

- id: al-islam-din-kamil
  name:
    ar: الإسلام دين كامل
    en: al-Islam Din Kamil
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 14185
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
  review:
    status: model-labelled

- id: al-rihla-ila-ifriqiya
  name:
    ar: الرحلة إلى إفريقيا
    en: al-Rihla ila Ifriqiya
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 20555
  review:
    status: model-labelled

- id: fatawa-muhammad-al-amin-al-shinqiti
  name:
    ar: فتاوى محمد الأمين الشنقيطي
    en: Fatawa Muhammad al-Amin al-Shinqiti
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 287
      editor: سليمان بن عبد الله العمير
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
  review:
    status: model-labelled

- id: al-muthul-al-ulya-fi-al-islam
  name:
    ar: المثل العليا في الإسلام
    en: al-Muthul al-Ulya fi al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 18667
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
  review:
    status: model-labelled

- id: al-masalih-al-mursala
  name:
    ar: المصالح المرسلة
    en: al-Masalih al-Mursala
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 20769
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
    - shamela: 8937
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1410
      canonical: true
      reason: The largest of the rows.
  review:
    status: model-labelled

- id: bayan-al-nasikh-wa-al-mansukh
  name:
    ar: بيان الناسخ والمنسوخ من آي الذكر الحكيم
    en: Bayan al-Nasikh wa-l-Mansukh
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 20770
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
  review:
    status: model-labelled

- id: hawla-shubhat-al-raqiq
  name:
    ar: حول شبهة الرقيق
    en: Hawla Shubhat al-Raqiq
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 302
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
  review:
    status: model-labelled

- id: rihlat-al-hajj-ila-bayt-allah-al-haram
  name:
    ar: رحلة الحج إلى بيت الله الحرام
    en: Rihlat al-Hajj ila Bayt Allah al-Haram
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 292
  review:
    status: model-labelled

- id: fatwa-fi-tahrim-al-talim-al-mukhtalit
  name:
    ar: فتوى في تحريم التعليم المختلط
    en: Fatwa fi Tahrim al-Ta'lim al-Mukhtalit
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 20771
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
  review:
    status: model-labelled

- id: muhadarat-al-shinqiti
  name:
    ar: محاضرات الشنقيطي
    en: Muhadarat al-Shinqiti
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 284
  review:
    status: model-labelled

- id: min-fatawa-al-allama-muhammad-al-amin-al-shinqiti
  name:
    ar: من فتاوى العلامة محمد الأمين الشنقيطي
    en: Min Fatawa al-Allama Muhammad al-Amin al-Shinqiti
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 142186
      editor: أبو عبد الله أحمد بن محمد بن محمد بسيوني
  review:
    status: model-labelled

- id: man-jawaz-al-majaz
  name:
    ar: منع جواز المجاز في المنزل للتعبد والإعجاز
    en: Man Jawaz al-Majaz
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 22895
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
  review:
    status: model-labelled

- id: manhaj-al-tashri-al-islami-wa-hikmatuhu
  name:
    ar: منهج التشريع الإسلامي وحكمته
    en: Manhaj al-Tashri al-Islami wa-Hikmatuhu
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 20773
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
    - shamela: 5165
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      canonical: true
      reason: The largest of the rows.
  review:
    status: model-labelled

- id: manhaj-wa-dirasat-li-ayat-al-asma-wa-al-sifat
  name:
    ar: منهج ودراسات لآيات الأسماء والصفات
    en: Manhaj wa-Dirasat li-Ayat al-Asma wa-l-Sifat
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 20772
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1441/2019
    - shamela: 6452
      publisher: الدار السلفية
      place: الكويت
      year: 1404/1984
      canonical: true
      reason: The largest of the rows.
    - shamela: 8753
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1393/1973
  review:
    status: model-labelled
