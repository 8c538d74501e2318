- id: tajdid-al-sihah
  name:
    ar: تجديد الصحاح
    en: Tajdid al-Sihah
  attributed_to:
    - abu-nasr-al-jawhari
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 28100
  relations:
    abridgement-of:
      - al-sihah
  note: A modern rearrangement of al-Jawhari's dictionary, by Nadim and Usama Mar'ashli.
  disagreements:
    - about: author
      shamela: 28100
      reason: The catalogue files this modern rearrangement under al-Jawhari.
  review:
    status: model-labelled

- id: al-fatawa-al-hindiyya
  name:
    ar: الفتاوى الهندية
    en: al-Fatawa al-Hindiyya
    translit: al-Fatāwá al-Hindīyah
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 4
  aliases:
    popular-name:
      - الفتاوى العالمكيرية
      - فتاوى عالمكيري
      - Fatawa Alamgiri
    english-gloss:
      - The Indian Fatwas
      - The Fatwas of Alamgir
  translations:
    - language: ur
      title: فتاویٰ عالمگیری
    - language: tr
      title: Fetâvâ-yı Hindiyye
  editions:
    - shamela: 21640
      publisher: مطبعة بولاق
      place: بولاق
      year: 1310
      volumes: 6
  note: Compiled for the emperor Aurangzeb by a board of jurists under Nizam al-Din of Burhanpur.
  review:
    status: model-labelled

- id: majallat-al-ahkam-al-adliyya
  name:
    ar: مجلة الأحكام العدلية
    en: Majallat al-Ahkam al-Adliyya
    translit: Majallat al-aḥkām al-ʻadlīyah
  language: ota
  genres:
    - hanafi-fiqh
    - legal-maxims
  prominence: 4
  aliases:
    short-title:
      - المجلة
      - مجلة الأحكام
    popular-name:
      - Mecelle
    english-title:
      - The Mejelle
    english-gloss:
      - Ottoman Civil Code
      - The Ottoman Courts Manual
  translations:
    - language: tr
      title: Mecelle-i Ahkâm-ı Adliyye
  editions:
    - shamela: 8502
      editor: نجيب هواويني
      publisher: نور محمد
      place: كراتشي
  review:
    status: model-labelled

- id: al-mawsua-al-fiqhiyya-al-kuwaytiyya
  name:
    ar: الموسوعة الفقهية الكويتية
    en: al-Mawsu'a al-Fiqhiyya al-Kuwaytiyya
    translit: al-Mawsūʻah al-fiqhīyah al-Kuwaytīyah
  genres:
    - general-fiqh
  prominence: 4
  aliases:
    short-title:
      - الموسوعة الفقهية
      - الموسوعة الكويتية
    english-gloss:
      - Kuwaiti Encyclopaedia of Fiqh
      - Kuwaiti Fiqh Encyclopedia
  translations:
    - language: ur
      title: موسوعہ فقہیہ
  editions:
    - shamela: 11430
      year: 1404-1427
      volumes: 45
  disagreements:
    - about: edition
      shamela: 38056
      reason: A different and much shorter encyclopaedia with the same title.
  review:
    status: model-labelled

- id: al-mujam-al-wasit
  name:
    ar: المعجم الوسيط
    en: al-Mu'jam al-Wasit
    translit: al-Muʻjam al-wasīṭ
  genres:
    - dictionaries
  prominence: 4
  aliases:
    english-gloss:
      - The Intermediate Dictionary
  editions:
    - shamela: 7028
  note: The dictionary of the Arabic Language Academy in Cairo.
  review:
    status: model-labelled

- id: al-tafsir-al-muyassar
  name:
    ar: التفسير الميسر
    en: al-Tafsir al-Muyassar
    translit: al-Tafsīr al-muyassar
  genres:
    - tafsir
  prominence: 4
  aliases:
    english-gloss:
      - The Simplified Tafsir
  editions:
    - shamela: 1407
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      year: 1430/2009
  review:
    status: model-labelled

- id: al-mukhtasar-fi-tafsir-al-quran
  name:
    ar: المختصر في تفسير القرآن الكريم
    en: al-Mukhtasar fi Tafsir al-Qur'an al-Karim
    translit: al-Mukhtaṣar fī tafsīr al-Qurʼān al-karīm
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - المختصر في التفسير
  editions:
    - shamela: 18102
      year: 1436
  review:
    status: model-labelled

- id: al-muntakhab-fi-tafsir-al-quran
  name:
    ar: المنتخب في تفسير القرآن الكريم
    en: al-Muntakhab fi Tafsir al-Qur'an al-Karim
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير المنتخب
  editions:
    - shamela: 836
      publisher: المجلس الأعلى للشؤون الإسلامية
      year: 1416/1995
  review:
    status: model-labelled

- id: mawsuat-al-tafsir-al-mathur
  name:
    ar: موسوعة التفسير المأثور
    en: Mawsu'at al-Tafsir al-Ma'thur
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 639
      publisher: مركز الدراسات والمعلومات القرآنية بمعهد الإمام الشاطبي
      year: 1439/2017
      volumes: 24
  review:
    status: model-labelled

- id: al-fiqh-al-manhaji
  name:
    ar: الفقه المنهجي على مذهب الإمام الشافعي
    en: al-Fiqh al-Manhaji
    translit: al-Fiqh al-manhajī ʻalá madhhab al-Imām al-Shāfiʻī
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - الفقه المنهجي
  translations:
    - language: tr
      title: Büyük Şafii Fıkhı
  editions:
    - shamela: 6369
      publisher: دار القلم
      place: دمشق
      year: 1413/1992
      volumes: 8
  note: By Mustafa al-Khinn, Mustafa al-Bugha and Ali al-Sharbaji.
  review:
    status: model-labelled

- id: al-fiqh-al-muyassar
  name:
    ar: الفقه الميسر في ضوء الكتاب والسنة
    en: al-Fiqh al-Muyassar
    translit: al-Fiqh al-muyassar fī ḍawʼ al-Kitāb wa-al-sunnah
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - الفقه الميسر
  editions:
    - shamela: 22726
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      year: 1424
  review:
    status: model-labelled

- id: nadrat-al-naim
  name:
    ar: نضرة النعيم في مكارم أخلاق الرسول الكريم
    en: Nadrat al-Na'im
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - نضرة النعيم
  editions:
    - shamela: 22798
      publisher: دار الوسيلة
      place: جدة
      volumes: 12
  review:
    status: model-labelled

- id: al-musnad-al-jami
  name:
    ar: المسند الجامع
    en: al-Musnad al-Jami
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 12748
      publisher: دار الجيل
      place: بيروت
      year: 1413/1993
      volumes: 22
  review:
    status: model-labelled

- id: abhath-hayat-kibar-al-ulama
  name:
    ar: أبحاث هيئة كبار العلماء
    en: Abhath Hay'at Kibar al-Ulama
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 21759
  review:
    status: model-labelled

- id: majallat-majma-al-fiqh-al-islami
  name:
    ar: مجلة مجمع الفقه الإسلامي
    en: Majallat Majma al-Fiqh al-Islami
    translit: Majallat Majmaʻ al-Fiqh al-Islāmī
  genres:
    - fiqh-topics
  prominence: 3
  aliases:
    english-gloss:
      - Journal of the Islamic Fiqh Academy
  editions:
    - shamela: 8356
  review:
    status: model-labelled

- id: fatawa-dar-al-ifta-al-misriyya
  name:
    ar: فتاوى دار الإفتاء المصرية
    en: Fatawa Dar al-Ifta al-Misriyya
    translit: Fatāwá Dār al-Iftāʼ al-Miṣrīyah
  genres:
    - fatwas
  prominence: 3
  editions:
    - shamela: 432
  review:
    status: model-labelled

- id: fatawa-al-shabaka-al-islamiyya
  name:
    ar: فتاوى الشبكة الإسلامية
    en: Fatawa al-Shabaka al-Islamiyya
  genres:
    - fatwas
  prominence: 2
  aliases:
    popular-name:
      - فتاوى إسلام ويب
    english-gloss:
      - Islamweb Fatwas
  editions:
    - shamela: 27107
  review:
    status: model-labelled

- id: al-mawsua-al-muyassara-fi-al-adyan
  name:
    ar: الموسوعة الميسرة في الأديان والمذاهب والأحزاب المعاصرة
    en: al-Mawsu'a al-Muyassara fi al-Adyan
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - الموسوعة الميسرة في الأديان
  editions:
    - shamela: 9582
      editor: مانع بن حماد الجهني
      publisher: دار الندوة العالمية
      year: 1420
      volumes: 2
  review:
    status: model-labelled

- id: diwan-al-hudhaliyyin
  name:
    ar: ديوان الهذليين
    en: Diwan al-Hudhaliyyin
    translit: Dīwān al-Hudhalīyīn
  genres:
    - poetry
  prominence: 3
  editions:
    - shamela: 17904
  review:
    status: model-labelled

- id: majmuat-al-rasail-wa-al-masail-al-najdiyya
  name:
    ar: مجموعة الرسائل والمسائل النجدية
    en: Majmu'at al-Rasa'il wa-l-Masa'il al-Najdiyya
  genres:
    - creed
    - fatwas
  prominence: 2
  editions:
    - shamela: 16865
      publisher: دار المنار
      canonical: true
      reason: The fullest text among the rows; the others each hold one part.
    - shamela: 12064
      publisher: دار العاصمة
      place: الرياض
    - shamela: 11378
      publisher: دار العاصمة
      place: الرياض
    - shamela: 11379
      publisher: دار العاصمة
      place: الرياض
  review:
    status: model-labelled

- id: al-maayir-al-shariyya
  name:
    ar: المعايير الشرعية
    en: al-Ma'ayir al-Shar'iyya
    translit: al-Maʻāyīr al-sharʻīyah
  genres:
    - fiqh-topics
  prominence: 3
  aliases:
    english-title:
      - AAOIFI Shari'ah Standards
      - Shari'ah Standards
  review:
    status: model-labelled

- id: al-mujam-al-mufahras-li-alfaz-al-hadith
  name:
    ar: المعجم المفهرس لألفاظ الحديث النبوي
    en: al-Mu'jam al-Mufahras li-Alfaz al-Hadith al-Nabawi
    translit: al-Muʻjam al-mufahras li-alfāẓ al-ḥadīth al-Nabawī
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - المعجم المفهرس لألفاظ الحديث
    popular-name:
      - Concordance et indices de la tradition musulmane
      - Wensinck's Concordance
  translations:
    - language: fr
      title: Concordance et indices de la tradition musulmane
  review:
    status: model-labelled

- id: al-arabiyya-bayna-yadayk
  name:
    ar: العربية بين يديك
    en: al-Arabiyya bayna Yadayk
    translit: al-ʻArabīyah bayna yadayk
  genres:
    - grammar
  prominence: 3
  aliases:
    english-title:
      - Arabic at Your Hands
      - Arabic Between Your Hands
  review:
    status: model-labelled

- id: al-jami-li-ulum-al-imam-ahmad
  name:
    ar: الجامع لعلوم الإمام أحمد
    en: al-Jami li-Ulum al-Imam Ahmad
  genres:
    - hanbali-fiqh
    - compendia
  prominence: 2
  editions:
    - shamela: 20878
      publisher: دار الفلاح للبحث العلمي وتحقيق التراث
      place: الفيوم
      year: 1430/2009
      canonical: true
      reason: The volumes on law, the main part of the collection.
    - shamela: 16663
      publisher: دار الفلاح للبحث العلمي وتحقيق التراث
      place: الفيوم
      year: 1430/2009
      supplement: true
    - shamela: 20882
      publisher: دار الفلاح للبحث العلمي وتحقيق التراث
      place: الفيوم
      year: 1430/2009
      supplement: true
    - shamela: 20869
      publisher: دار الفلاح للبحث العلمي وتحقيق التراث
      place: الفيوم
      year: 1430/2009
      supplement: true
    - shamela: 20881
      publisher: دار الفلاح للبحث العلمي وتحقيق التراث
      place: الفيوم
      year: 1430/2009
      supplement: true
    - shamela: 20879
      publisher: دار الفلاح للبحث العلمي وتحقيق التراث
      place: الفيوم
      year: 1430/2009
      supplement: true
    - shamela: 20866
      publisher: دار الفلاح للبحث العلمي وتحقيق التراث
      place: الفيوم
      year: 1430/2009
      supplement: true
    - shamela: 20868
      publisher: دار الفلاح للبحث العلمي وتحقيق التراث
      place: الفيوم
      year: 1430/2009
      supplement: true
    - shamela: 20859
      publisher: دار الفلاح للبحث العلمي وتحقيق التراث
      place: الفيوم
      year: 1430/2009
      supplement: true
    - shamela: 20870
      publisher: دار الفلاح للبحث العلمي وتحقيق التراث
      place: الفيوم
      year: 1430/2009
      supplement: true
    - shamela: 20875
      publisher: دار الفلاح للبحث العلمي وتحقيق التراث
      place: الفيوم
      year: 1430/2009
      supplement: true
  review:
    status: model-labelled

- id: majallat-al-marifa-al-suriyya
  name:
    ar: مجلة المعرفة السورية
    en: Majallat al-Ma'rifa al-Suriyya
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 73354
  review:
    status: model-labelled

- id: usul-al-iman-fi-daw-al-kitab-wa-al-sunna
  name:
    ar: أصول الإيمان في ضوء الكتاب والسنة
    en: Usul al-Iman fi Daw al-Kitab wa-l-Sunna
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 30847
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1421
      volumes: 1
  review:
    status: model-labelled

- id: irab-al-quran-al-karim
  name:
    ar: إعراب القرآن الكريم
    en: I'rab al-Qur'an al-Karim
  genres:
    - quranic-sciences
    - grammar
  prominence: 1
  editions:
    - shamela: 86
      editor: فتحي الدابولي وإبراهيم البنا ومحمد محمد العبد
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1427/2006
      volumes: 4
  review:
    status: model-labelled

- id: irab-al-quran-li-al-daas
  name:
    ar: إعراب القرآن للدعاس
    en: I'rab al-Qur'an li-l-Da''as
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 23584
      publisher: دار المنير
      place: دمشق
      year: 1425
  review:
    status: model-labelled

- id: al-umma-bayna-sunnatay-al-ibtila-wa-al-amal
  name:
    ar: الأمة بين سنتي الابتلاء والعمل
    en: al-Umma bayna Sunnatay al-Ibtila wa-l-Amal
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1867
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-bida-wa-al-mukhalafat-fi-al-hajj
  name:
    ar: البدع والمخالفات في الحج
    en: al-Bida wa-l-Mukhalafat fi al-Hajj
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 30915
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1423
      volumes: 1
  review:
    status: model-labelled

- id: al-tahdhir-min-wasail-al-tansir
  name:
    ar: التحذير من وسائل التنصير
    en: al-Tahdhir min Wasa'il al-Tansir
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 12918
  review:
    status: model-labelled

- id: al-tashil-fi-fiqh-al-imam-ahmad
  name:
    ar: التسهيل في فقه الإمام أحمد
    en: al-Tashil fi Fiqh al-Imam Ahmad
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 30096
      publisher: وزارة الأوقاف والشؤون الإسلامية
      place: الكويت
      year: 1439-1445
      volumes: 4
  review:
    status: model-labelled

- id: al-tarif-bi-al-islam
  name:
    ar: التعريف بالإسلام
    en: al-Ta'rif bi-l-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 144
  review:
    status: model-labelled

- id: al-tafsir-al-wasit-li-majma-al-buhuth
  name:
    ar: التفسير الوسيط لمجمع البحوث
    en: al-Tafsir al-Wasit li-Majma al-Buhuth
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 115098
      editor: مصطفى محمد الحديدي الطير
      publisher: الهيئة العامة لشؤون المطابع الأميرية
      year: 1393-1414/1973-1993
      volumes: 10
  review:
    status: model-labelled

- id: al-jami-fi-al-jarh-wa-al-tadil
  name:
    ar: الجامع في الجرح والتعديل
    en: al-Jami fi al-Jarh wa-l-Ta'dil
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 133397
      publisher: عالم الكتب
      place: بيروت
      year: 1412/1992
      volumes: 3
  review:
    status: model-labelled

- id: al-durar-al-bahiyya-min-al-fatawa-al-kuwaytiyya
  name:
    ar: الدرر البهية من الفتاوى الكويتية
    en: al-Durar al-Bahiyya min al-Fatawa al-Kuwaytiyya
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 663
      publisher: وزارة الأوقاف والشؤون الإسلامية
      place: الكويت
      year: 1436/2015
      volumes: 12
  review:
    status: model-labelled

- id: al-rifa-fi-bad-mutun-fiqh-al-madhahib-al-arbaa
  name:
    ar: الرفعة في بعض متون فقه المذاهب الأربعة
    en: al-Rif'a fi Ba'd Mutun Fiqh al-Madhahib al-Arba'a
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 615
      editor: توفيق بن إبراهيم ضمرة
      publisher: دار عمار
      year: 1441/2020
  review:
    status: model-labelled

- id: al-almaniyya-al-libraliyya-al-dimuqratiyya
  name:
    ar: العلمانية الليبرالية الديمقراطية الدولة المدنية في ميزان الإسلام
    en: al-Almaniyya al-Libraliyya al-Dimuqratiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 37426
  review:
    status: model-labelled

- id: al-fatawa-al-iqtisadiyya
  name:
    ar: الفتاوى الاقتصادية
    en: al-Fatawa al-Iqtisadiyya
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 1611
  review:
    status: model-labelled

- id: al-faharis-al-ilmiyya-li-athar-al-imam-ibn-qayyim-al-jawziyya
  name:
    ar: الفهارس العلمية لآثار الإمام ابن قيم الجوزية
    en: al-Faharis al-Ilmiyya li-Athar al-Imam Ibn Qayyim al-Jawziyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 458
  review:
    status: model-labelled

- id: allah-yatajalla-fi-asr-al-ilm
  name:
    ar: الله يتجلى في عصر العلم
    en: Allah Yatajalla fi Asr al-Ilm
  language: en
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - The Evidence of God in an Expanding Universe
  editions:
    - shamela: 9830
      editor: محمد جمال الدين الفندي
      publisher: دار القلم
      place: بيروت
  review:
    status: model-labelled

- id: al-mustadrak-ala-mawsuat-al-tafsir-al-mathur
  name:
    ar: المستدرك على موسوعة التفسير المأثور
    en: al-Mustadrak ala Mawsu'at al-Tafsir al-Ma'thur
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 839
      publisher: دار وقف أضواء الشاطبية
      place: جدة
      year: 1443/2022
  relations:
    continuation-of:
      - mawsuat-al-tafsir-al-mathur
  review:
    status: model-labelled

- id: al-musnad-al-musannaf-al-muallal
  name:
    ar: المسند المصنف المعلل
    en: al-Musnad al-Musannaf al-Mu'allal
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 16953
      publisher: دار الغرب الإسلامي
      year: 1434/2013
      volumes: 41
  review:
    status: model-labelled

- id: al-mujam-al-jami-fi-tarajim-al-muasirin
  name:
    ar: المعجم الجامع في تراجم المعاصرين
    en: al-Mu'jam al-Jami fi Tarajim al-Mu'asirin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 2080
  review:
    status: model-labelled

- id: al-mawsua-al-tarikhiyya
  name:
    ar: الموسوعة التاريخية
    en: al-Mawsu'a al-Tarikhiyya
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 95543
      publisher: مؤسسة الدرر السنية
      volumes: 11
  review:
    status: model-labelled

- id: al-mawsua-al-aqadiyya
  name:
    ar: الموسوعة العقدية
    en: al-Mawsu'a al-Aqadiyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 38058
      publisher: مؤسسة الدرر السنية
      volumes: 11
  review:
    status: model-labelled

- id: al-mawsua-al-fiqhiyya-li-al-durar-al-saniyya
  name:
    ar: الموسوعة الفقهية للدرر السنية
    en: al-Mawsu'a al-Fiqhiyya li-l-Durar al-Saniyya
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 38056
      publisher: مؤسسة الدرر السنية
      volumes: 3
  disagreements:
    - about: name
      shamela: 38056
      catalog: الموسوعة الفقهية
      reason: The label is the bare title, which usually means the Kuwaiti encyclopaedia.
  review:
    status: model-labelled

- id: al-mawsua-al-quraniyya-al-mutakhassisa
  name:
    ar: الموسوعة القرآنية المتخصصة
    en: al-Mawsu'a al-Qur'aniyya al-Mutakhassisa
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 96301
      publisher: المجلس الأعلى للشؤون الإسلامية
      year: 1423/2002
  review:
    status: model-labelled

- id: al-mawsua-al-muyassara-fi-tarajim-aimmat-al-tafsir
  name:
    ar: الموسوعة الميسرة في تراجم أئمة التفسير والإقراء والنحو واللغة
    en: al-Mawsu'a al-Muyassara fi Tarajim A'immat al-Tafsir
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 130964
      publisher: مجلة الحكمة
      year: 1424/2003
      volumes: 3
  review:
    status: model-labelled

- id: buhuth-nadwat-athar-al-quran
  name:
    ar: بحوث ندوة أثر القرآن في تحقيق الوسطية ودفع الغلو
    en: Buhuth Nadwat Athar al-Qur'an
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 31448
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1425
      volumes: 1
  review:
    status: model-labelled

- id: tarikh-al-arab-wa-hadaratihim-fi-al-andalus
  name:
    ar: تاريخ العرب وحضارتهم في الأندلس
    en: Tarikh al-Arab wa-Hadaratihim fi al-Andalus
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 29723
      publisher: دار الكتاب الجديد المتحدة
      place: بيروت
      year: 2000 CE
  review:
    status: model-labelled

- id: tathir-al-janan-wa-al-qawaid-al-arba-wa-manhaj-al-salikin
  name:
    ar: تطهير الجنان والقواعد الأربع ومنهج السالكين
    en: Tathir al-Janan wa-l-Qawa'id al-Arba wa-Manhaj al-Salikin
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 31239
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1417
      volumes: 1
  review:
    status: model-labelled

- id: jamharat-al-ajza-al-hadithiyya
  name:
    ar: جمهرة الأجزاء الحديثية
    en: Jamharat al-Ajza al-Hadithiyya
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9886
      editor: محمد زياد عمر تكلة
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1421/2001
  review:
    status: model-labelled

- id: khutab-al-masjid-al-haram
  name:
    ar: خطب المسجد الحرام
    en: Khutab al-Masjid al-Haram
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37755
  review:
    status: model-labelled

- id: khutab-al-masjid-al-nabawi
  name:
    ar: خطب المسجد النبوي
    en: Khutab al-Masjid al-Nabawi
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37823
  review:
    status: model-labelled

- id: khutab-mukhtara
  name:
    ar: خطب مختارة
    en: Khutab Mukhtara
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 30929
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1423
      volumes: 1
  review:
    status: model-labelled

- id: khuturat-al-tasarru-fi-al-takfir
  name:
    ar: خطورة التسرع في التكفير والقيام بالتفجير وما ينشأ عنهما من سفك للدماء وتخريب للمنشآت
    en: Khuturat al-Tasarru fi al-Takfir
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 546
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: khuturat-al-takfir
  name:
    ar: خطورة التكفير وما يترتب عليه من أحكام
    en: Khuturat al-Takfir
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 766
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
  review:
    status: model-labelled

- id: dalil-al-hajj-wa-al-mutamir
  name:
    ar: دليل الحاج والمعتمر وزائر مسجد الرسول
    en: Dalil al-Hajj wa-l-Mu'tamir
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 9083
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
  review:
    status: model-labelled

- id: rawdat-al-muhaddithin
  name:
    ar: روضة المحدثين
    en: Rawdat al-Muhaddithin
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 88
  review:
    status: model-labelled

- id: shubuhat-al-mushakkikin
  name:
    ar: شبهات المشككين
    en: Shubuhat al-Mushakkikin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 434
  review:
    status: model-labelled

- id: sahih-al-athar-wa-jamil-al-ibar
  name:
    ar: صحيح الأثر وجميل العبر من سيرة خير البشر
    en: Sahih al-Athar wa-Jamil al-Ibar
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 10816
  review:
    status: model-labelled

- id: sahih-al-kutub-al-tisa-wa-zawaiduhu
  name:
    ar: صحيح الكتب التسعة وزوائده
    en: Sahih al-Kutub al-Tis'a wa-Zawa'iduhu
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 561
      publisher: مكتبة الإيمان
      place: الجيزة
  review:
    status: model-labelled

- id: fatawa-al-tibb-wa-al-marda
  name:
    ar: فتاوى الطب والمرضى
    en: Fatawa al-Tibb wa-l-Marda
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 21760
  review:
    status: model-labelled

- id: fatawa-wa-istisharat-al-islam-al-yawm
  name:
    ar: فتاوى واستشارات الإسلام اليوم
    en: Fatawa wa-Istisharat al-Islam al-Yawm
  genres:
    - fatwas
  prominence: 1
  aliases:
    full-title:
      - فتاوى واستشارات موقع الإسلام اليوم
  editions:
    - shamela: 894
      publisher: موقع الإسلام اليوم
  review:
    status: model-labelled

- id: fadail-al-andalus-wa-ahliha
  name:
    ar: فضائل الأندلس وأهلها
    en: Fada'il al-Andalus wa-Ahliha
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 6701
      editor: صلاح الدين المنجد
      publisher: دار الكتاب الجديد
      year: 1968 CE
  review:
    status: model-labelled

- id: fiqh-al-muamalat-collective
  name:
    ar: فقه المعاملات
    en: Fiqh al-Mu'amalat
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 968
  review:
    status: model-labelled

- id: fi-ulum-al-quran-dirasat-wa-muhadarat
  name:
    ar: في علوم القرآن دراسات ومحاضرات
    en: Fi Ulum al-Qur'an Dirasat wa-Muhadarat
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38014
      publisher: دار النهضة العربية
      place: بيروت
  review:
    status: model-labelled

- id: qadiyya-wa-hiwar-al-unf-fi-al-amal-al-islami
  name:
    ar: قضية وحوار العنف في العمل الإسلامي المعاصر
    en: Qadiyya wa-Hiwar al-Unf fi al-Amal al-Islami
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 31564
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: majallat-al-buhuth-al-islamiyya
  name:
    ar: مجلة البحوث الإسلامية
    en: Majallat al-Buhuth al-Islamiyya
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 8322
  review:
    status: model-labelled

- id: majallat-al-bayan
  name:
    ar: مجلة البيان
    en: Majallat al-Bayan
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 1541
  review:
    status: model-labelled

- id: majallat-al-jamia-al-islamiyya-bi-al-madina-al-munawwara
  name:
    ar: مجلة الجامعة الإسلامية بالمدينة المنورة
    en: Majallat al-Jami'a al-Islamiyya bi-l-Madina al-Munawwara
  genres:
    - compendia
  prominence: 2
  aliases:
    short-title:
      - مجلة الجامعة الإسلامية
  editions:
    - shamela: 4473
  review:
    status: model-labelled

- id: majallat-jamiat-umm-al-qura
  name:
    ar: مجلة جامعة أم القرى لعلوم الشريعة واللغة العربية
    en: Majallat Jami'at Umm al-Qura
  genres:
    - compendia
  prominence: 1
  aliases:
    short-title:
      - مجلة جامعة أم القرى
  editions:
    - shamela: 1190
  review:
    status: model-labelled

- id: majmu-fihi-thalathat-ajza-hadithiyya
  name:
    ar: مجموع فيه ثلاثة أجزاء حديثية
    en: Majmu fihi Thalathat Ajza Hadithiyya
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 29857
      editor: نبيل سعد الدين جرار
      publisher: دار البشائر الإسلامية
      year: 1431/2010
  review:
    status: model-labelled

- id: majmu-fihi-asharat-ajza-hadithiyya
  name:
    ar: مجموع فيه عشرة أجزاء حديثية
    en: Majmu fihi Asharat Ajza Hadithiyya
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 5736
      editor: نبيل سعد الدين جرار
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  review:
    status: model-labelled

- id: majmu-fihi-musannafat-abi-al-hasan-ibn-al-hammami
  name:
    ar: مجموع فيه مصنفات أبي الحسن ابن الحمامي وأجزاء حديثية أخرى
    en: Majmu fihi Musannafat Abi al-Hasan Ibn al-Hammami
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 38193
      editor: نبيل سعد الدين جرار
      publisher: مكتبة أضواء السلف
      year: 1425/2004
  review:
    status: model-labelled

- id: majmuat-rasail-fi-al-hijab-wa-al-sufur
  name:
    ar: مجموعة رسائل في الحجاب والسفور
    en: Majmu'at Rasa'il fi al-Hijab wa-l-Sufur
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31228
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1423
  review:
    status: model-labelled

- id: majmuat-rasail-wa-fatawa-fi-masail-muhimma
  name:
    ar: مجموعة رسائل وفتاوى في مسائل مهمة تمس إليها حاجة العصر
    en: Majmu'at Rasa'il wa-Fatawa fi Masa'il Muhimma
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 30944
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      year: 1404
      volumes: 1
  review:
    status: model-labelled

- id: majmua-muhimma-fi-al-tajwid-wa-al-qiraat
  name:
    ar: مجموعة مهمة في التجويد والقراءات
    en: Majmu'a Muhimma fi al-Tajwid wa-l-Qira'at
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 29915
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1427/2006
  review:
    status: model-labelled

- id: mudawwanat-ahkam-al-waqf-al-fiqhiyya
  name:
    ar: مدونة أحكام الوقف الفقهية
    en: Mudawwanat Ahkam al-Waqf al-Fiqhiyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 308
      year: 1439/2017
      volumes: 3
  review:
    status: model-labelled

- id: musannafat-tirad-al-zaynabi
  name:
    ar: مصنفات طراد الزينبي وأجزاء أخرى
    en: Musannafat Tirad al-Zaynabi
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30625
      editor: نبيل سعد الدين جرار
      publisher: أروقة للدراسات والنشر
      place: عمّان
      year: 1440/2019
  review:
    status: model-labelled

- id: maqalat-mawqi-al-durar-al-saniyya
  name:
    ar: مقالات موقع الدرر السنية
    en: Maqalat Mawqi al-Durar al-Saniyya
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 95660
  review:
    status: model-labelled

- id: muqaddimat-fi-ilm-al-qiraat
  name:
    ar: مقدمات في علم القراءات
    en: Muqaddimat fi Ilm al-Qira'at
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 38076
      publisher: دار عمار
      place: عمّان
      year: 1422/2001
  review:
    status: model-labelled

- id: munazara-bayna-al-islam-wa-al-nasraniyya
  name:
    ar: مناظرة بين الإسلام والنصرانية
    en: Munazara bayna al-Islam wa-l-Nasraniyya
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 22397
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      place: الرياض
      year: 1413/1992
  review:
    status: model-labelled

- id: mujaz-dairat-al-maarif-al-islamiyya
  name:
    ar: موجز دائرة المعارف الإسلامية
    en: Mujaz Da'irat al-Ma'arif al-Islamiyya
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 16521
  review:
    status: model-labelled

- id: mawsuat-al-akhlaq-al-islamiyya
  name:
    ar: موسوعة الأخلاق الإسلامية
    en: Mawsu'at al-Akhlaq al-Islamiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 38218
      publisher: مؤسسة الدرر السنية
      volumes: 3
  review:
    status: model-labelled

- id: mawsuat-al-ijma-fi-al-fiqh-al-islami
  name:
    ar: موسوعة الإجماع في الفقه الإسلامي
    en: Mawsu'at al-Ijma fi al-Fiqh al-Islami
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 32535
      publisher: دار الفضيلة
      place: الرياض
      year: 1433-1443/2012-2021
  review:
    status: model-labelled

- id: mawsuat-al-firaq-al-muntasiba-li-al-islam
  name:
    ar: موسوعة الفرق المنتسبة للإسلام
    en: Mawsu'at al-Firaq al-Muntasiba li-l-Islam
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 32150
      publisher: مؤسسة الدرر السنية
      volumes: 10
  review:
    status: model-labelled

- id: mawsuat-al-madhahib-al-fikriyya-al-muasira
  name:
    ar: موسوعة المذاهب الفكرية المعاصرة
    en: Mawsu'at al-Madhahib al-Fikriyya al-Mu'asira
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 38726
      publisher: مؤسسة الدرر السنية
      volumes: 2
  review:
    status: model-labelled

- id: mawsuat-al-mafahim-al-islamiyya-al-amma
  name:
    ar: موسوعة المفاهيم الإسلامية العامة
    en: Mawsu'at al-Mafahim al-Islamiyya al-Amma
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 433
  review:
    status: model-labelled

- id: mawsuat-al-milal-wa-al-adyan
  name:
    ar: موسوعة الملل والأديان
    en: Mawsu'at al-Milal wa-l-Adyan
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 38219
      publisher: مؤسسة الدرر السنية
      volumes: 2
  review:
    status: model-labelled

- id: mawsuat-jamal-abd-al-nasir-fi-al-fiqh-al-islami
  name:
    ar: موسوعة جمال عبد الناصر في الفقه الإسلامي
    en: Mawsu'at Jamal Abd al-Nasir fi al-Fiqh al-Islami
  genres:
    - general-fiqh
  prominence: 2
  aliases:
    popular-name:
      - موسوعة الفقه الإسلامي - الأوقاف المصرية
  editions:
    - shamela: 437
  review:
    status: model-labelled

- id: mawsuat-safir-li-al-tarikh-al-islami
  name:
    ar: موسوعة سفير للتاريخ الإسلامي
    en: Mawsu'at Safir li-l-Tarikh al-Islami
  genres:
    - history
  prominence: 1
  aliases:
    popular-name:
      - الموسوعة الموجزة في التاريخ الإسلامي
  editions:
    - shamela: 36578
  review:
    status: model-labelled

- id: mawsuat-sinaat-al-halal
  name:
    ar: موسوعة صناعة الحلال
    en: Mawsu'at Sina'at al-Halal
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 635
      publisher: وزارة الأوقاف والشؤون الإسلامية
      place: الكويت
      year: 1441/2020
      volumes: 3
  review:
    status: model-labelled

- id: mawsuat-mahasin-al-islam
  name:
    ar: موسوعة محاسن الإسلام ورد شبهات اللئام
    en: Mawsu'at Mahasin al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 146418
      publisher: دار إيلاف الدولية
      year: 1436/2015
      volumes: 12
  review:
    status: model-labelled

- id: nataij-al-buhuth-wa-khawatim-al-kutub
  name:
    ar: نتائج البحوث وخواتيم الكتب
    en: Nata'ij al-Buhuth wa-Khawatim al-Kutub
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 95557
  review:
    status: model-labelled

- id: nida-ila-al-afifat
  name:
    ar: نداء إلى العفيفات
    en: Nida ila al-Afifat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36096
      publisher: دار الوطن
      place: الرياض
      year: 1422/2002
  review:
    status: model-labelled

- id: nadwat-ulum-al-hadith
  name:
    ar: ندوة علوم الحديث علوم وآفاق
    en: Nadwat Ulum al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1398
  review:
    status: model-labelled

- id: nawadir-al-makhtutat
  name:
    ar: نوادر المخطوطات
    en: Nawadir al-Makhtutat
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 21514
  review:
    status: model-labelled

- id: liqaat-multaqa-ahl-al-hadith-bi-al-ulama
  name:
    ar: لقاءات ملتقى أهل الحديث بالعلماء
    en: Liqa'at Multaqa Ahl al-Hadith bi-l-Ulama
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 4382
  review:
    status: model-labelled

- id: mujam-al-furuq-al-lughawiyya
  name:
    ar: معجم الفروق اللغوية الحاوي لكتابي العسكري والجزائري
    en: Mu'jam al-Furuq al-Lughawiyya
  attributed_to:
    - abu-hilal-al-askari
  genres:
    - dictionaries
  prominence: 2
  aliases:
    short-title:
      - معجم الفروق اللغوية
  editions:
    - shamela: 1736
      place: قم
  note: A modern merging, in alphabetical order, of the books of Abu Hilal al-Askari and Nur al-Din al-Jaza'iri.
  disagreements:
    - about: author
      shamela: 1736
      reason: The catalogue files this modern compilation under al-Askari, who wrote one of its two sources.
  review:
    status: model-labelled
