- id: al-sharh-al-mumti
  name:
    ar: الشرح الممتع على زاد المستقنع
    en: al-Sharh al-Mumti
    translit: al-Sharḥ al-mumtiʻ ʻalá Zād al-mustaqniʻ
  genres:
    - hanbali-fiqh
  prominence: 4
  aliases:
    short-title:
      - الشرح الممتع
    english-gloss:
      - The Enjoyable Commentary
  editions:
    - shamela: 10649
      publisher: دار ابن الجوزي
      year: 1422-1428
      volumes: 15
  relations:
    commentary-on:
      - zad-al-mustaqni
  review:
    status: model-labelled

- id: majmu-fatawa-ibn-uthaymin
  name:
    ar: مجموع فتاوى ورسائل العثيمين
    en: Majmu Fatawa wa-Rasa'il al-Uthaymin
    translit: Majmūʻ fatāwá wa-rasāʼil al-ʻUthaymīn
  genres:
    - fatwas
  prominence: 4
  aliases:
    popular-name:
      - مجموع فتاوى ابن عثيمين
      - فتاوى ابن عثيمين
    english-gloss:
      - The Collected Fatwas of Ibn Uthaymin
  editions:
    - shamela: 12293
      publisher: دار الوطن
      year: 1407-1438
      volumes: 35
  ids:
    openiti: 1421MuhammadCuthaymin.MajmucFatawa
  review:
    status: model-labelled

- id: sharh-riyad-al-salihin-ibn-uthaymin
  name:
    ar: شرح رياض الصالحين
    en: Sharh Riyad al-Salihin
    translit: Sharḥ Riyāḍ al-ṣāliḥīn
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    english-gloss:
      - Explanation of the Gardens of the Righteous
  editions:
    - shamela: 9260
      publisher: دار الوطن
      place: الرياض
      year: 1426
      volumes: 6
  relations:
    commentary-on:
      - riyad-al-salihin
  review:
    status: model-labelled

- id: sharh-al-arbain-ibn-uthaymin
  name:
    ar: شرح الأربعين النووية للعثيمين
    en: Sharh al-Arba'in al-Nawawiyya li-l-Uthaymin
    translit: Sharḥ al-Arbaʻīn al-Nawawīyah lil-ʻUthaymīn
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - شرح الأربعين النووية
  editions:
    - shamela: 21812
      publisher: دار الثريا
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  review:
    status: model-labelled

- id: al-qawl-al-mufid-ibn-uthaymin
  name:
    ar: القول المفيد على كتاب التوحيد
    en: al-Qawl al-Mufid ala Kitab al-Tawhid
    translit: al-Qawl al-mufīd ʻalá Kitāb al-Tawḥīd
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - القول المفيد
  editions:
    - shamela: 7339
      publisher: دار ابن الجوزي
      year: 1424
      volumes: 2
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: sharh-al-wasitiyya-ibn-uthaymin
  name:
    ar: شرح العقيدة الواسطية للعثيمين
    en: Sharh al-Aqida al-Wasitiyya li-l-Uthaymin
    translit: Sharḥ al-ʻAqīdah al-Wāsiṭīyah lil-ʻUthaymīn
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - شرح العقيدة الواسطية
  editions:
    - shamela: 11250
      editor: سعد بن فواز الصميل
      publisher: دار ابن الجوزي
      year: 1421
      volumes: 2
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: sharh-thalathat-al-usul-ibn-uthaymin
  name:
    ar: شرح ثلاثة الأصول للعثيمين
    en: Sharh Thalathat al-Usul li-l-Uthaymin
    translit: Sharḥ Thalāthat al-uṣūl lil-ʻUthaymīn
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - شرح ثلاثة الأصول
      - شرح الأصول الثلاثة
    english-title:
      - Explanation of the Three Fundamental Principles of Islaam
  editions:
    - shamela: 11257
      publisher: دار الثريا
      year: 1424/2004
  relations:
    commentary-on:
      - thalathat-al-usul
  review:
    status: model-labelled

- id: al-qawaid-al-muthla
  name:
    ar: القواعد المثلى في صفات الله وأسمائه الحسنى
    en: al-Qawa'id al-Muthla
    translit: al-Qawāʻid al-muthlá fī ṣifāt Allāh wa-asmāʼihi al-ḥusná
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - القواعد المثلى
    english-title:
      - Exemplary Principles Concerning the Beautiful Names and Attributes of Allah
  editions:
    - shamela: 8874
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1421/2001
  review:
    status: model-labelled

- id: al-usul-min-ilm-al-usul
  name:
    ar: الأصول من علم الأصول
    en: al-Usul min Ilm al-Usul
    translit: al-Uṣūl min ʻilm al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 9942
      publisher: دار ابن الجوزي
      year: 1430/2009
  review:
    status: model-labelled

- id: usul-fi-al-tafsir
  name:
    ar: أصول في التفسير
    en: Usul fi al-Tafsir
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 21796
      publisher: المكتبة الإسلامية
      year: 1422/2001
  review:
    status: model-labelled

- id: fatawa-arkan-al-islam
  name:
    ar: فتاوى أركان الإسلام
    en: Fatawa Arkan al-Islam
    translit: Fatāwá arkān al-Islām
  genres:
    - fatwas
  prominence: 3
  aliases:
    english-title:
      - Islamic Verdicts on the Pillars of Islam
  editions:
    - shamela: 9924
      publisher: دار الثريا
      place: الرياض
      year: 1424
  ids:
    openiti: 1421MuhammadCuthaymin.FatawaArkanIslam
  review:
    status: model-labelled

- id: fatawa-nur-ala-al-darb-ibn-uthaymin
  name:
    ar: فتاوى نور على الدرب للعثيمين
    en: Fatawa Nur ala al-Darb li-l-Uthaymin
    translit: Fatāwá Nūr ʻalá al-darb lil-ʻUthaymīn
  genres:
    - fatwas
  prominence: 3
  aliases:
    short-title:
      - فتاوى نور على الدرب
      - نور على الدرب
  editions:
    - shamela: 2300
  ids:
    openiti: 1421MuhammadCuthaymin.FatawaNurCalaDarb
  review:
    status: model-labelled

- id: liqa-al-bab-al-maftuh
  name:
    ar: لقاء الباب المفتوح
    en: Liqa al-Bab al-Maftuh
    translit: Liqāʼ al-bāb al-maftūḥ
  genres:
    - fatwas
  prominence: 3
  aliases:
    popular-name:
      - لقاءات الباب المفتوح
  editions:
    - shamela: 7687
  review:
    status: model-labelled

- id: fath-dhi-al-jalal-wa-al-ikram
  name:
    ar: فتح ذي الجلال والإكرام بشرح بلوغ المرام
    en: Fath Dhi al-Jalal wa-l-Ikram
    translit: Fatḥ Dhī al-Jalāl wa-al-Ikrām bi-sharḥ Bulūgh al-marām
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - فتح ذي الجلال والإكرام
    popular-name:
      - شرح بلوغ المرام لابن عثيمين
  editions:
    - shamela: 29558
      editor: صبحي بن محمد رمضان وأم إسراء بنت عرفة بيومي
      publisher: المكتبة الإسلامية
      year: 1427/2006
      volumes: 6
  relations:
    commentary-on:
      - bulugh-al-maram
  review:
    status: model-labelled

- id: tafsir-ibn-uthaymin
  name:
    ar: تفسير ابن عثيمين
    en: Tafsir Ibn Uthaymin
    translit: Tafsīr Ibn ʻUthaymīn
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير العثيمين
  editions:
    - shamela: 544
      publisher: دار ابن الجوزي
      year: 1423
      volumes: 3
      canonical: true
      reason: The opening part, on al-Fatiha and al-Baqara.
    - shamela: 545
      publisher: دار ابن الجوزي
      year: 1435
      volumes: 2
      supplement: true
    - shamela: 547
      publisher: دار ابن الجوزي
      year: 1430/2009
      volumes: 2
      supplement: true
    - shamela: 548
      publisher: دار ابن الجوزي
      year: 1435
      volumes: 2
      supplement: true
    - shamela: 549
      publisher: دار ابن الجوزي
      year: 1433/2012
      supplement: true
    - shamela: 550
      publisher: دار ابن الجوزي
      year: 1423
      supplement: true
    - shamela: 553
      publisher: مؤسسة الشيخ محمد بن صالح العثيمين الخيرية
      year: 1436
      supplement: true
    - shamela: 554
      publisher: مؤسسة الشيخ محمد بن صالح العثيمين الخيرية
      year: 1436
      supplement: true
    - shamela: 555
      publisher: مؤسسة الشيخ محمد بن صالح العثيمين الخيرية
      year: 1436
      supplement: true
    - shamela: 1537
      publisher: مؤسسة الشيخ محمد بن صالح العثيمين الخيرية
      year: 1436/2015
      supplement: true
    - shamela: 21805
      publisher: مؤسسة الشيخ محمد بن صالح العثيمين الخيرية
      year: 1436
      supplement: true
    - shamela: 21807
      publisher: مؤسسة الشيخ محمد بن صالح العثيمين الخيرية
      year: 1436
      supplement: true
    - shamela: 21808
      publisher: مؤسسة الشيخ محمد بن صالح العثيمين الخيرية
      year: 1436
      supplement: true
    - shamela: 132428
      publisher: مؤسسة الشيخ محمد بن صالح العثيمين الخيرية
      year: 1436
      supplement: true
    - shamela: 132429
      publisher: مؤسسة الشيخ محمد بن صالح العثيمين الخيرية
      year: 1436
      supplement: true
    - shamela: 150303
      publisher: مؤسسة الشيخ محمد بن صالح العثيمين الخيرية
      year: 1436
      supplement: true
    - shamela: 150304
      publisher: مؤسسة الشيخ محمد بن صالح العثيمين الخيرية
      year: 1436
      supplement: true
    - shamela: 151156
      publisher: مؤسسة الشيخ محمد بن صالح العثيمين الخيرية
      year: 1436
      supplement: true
    - shamela: 151157
      publisher: دار الثريا
      supplement: true
    - shamela: 151158
      publisher: دار الثريا
      place: الرياض
      year: 1424/2003
      supplement: true
    - shamela: 151159
      publisher: دار الثريا
      place: الرياض
      year: 1425/2004
      supplement: true
    - shamela: 151160
      publisher: مؤسسة الشيخ محمد بن صالح العثيمين الخيرية
      year: 1436
      supplement: true
    - shamela: 151161
      publisher: مؤسسة الشيخ محمد بن صالح العثيمين الخيرية
      year: 1437
      supplement: true
    - shamela: 151162
      publisher: مؤسسة الشيخ محمد بن صالح العثيمين الخيرية
      year: 1437
      supplement: true
    - shamela: 151163
      publisher: مؤسسة الشيخ محمد بن صالح العثيمين الخيرية
      year: 1437
      supplement: true
    - shamela: 151164
      publisher: مؤسسة الشيخ محمد بن صالح العثيمين الخيرية
      year: 1436
      supplement: true
    - shamela: 151165
      editor: أشرف بن كمال
      publisher: مكتبة الطبري
      year: 1430/2009
      supplement: true
    - shamela: 151166
      publisher: دار الثريا
      place: الرياض
      year: 1425/2004
      supplement: true
    - shamela: 151167
      editor: أشرف بن كمال
      publisher: مكتبة الطبري
      year: 1430/2009
      supplement: true
    - shamela: 151168
      editor: فهد بن ناصر السليمان
      publisher: دار الثريا
      place: الرياض
      year: 1423/2002
      supplement: true
  note: Shamela holds it in parts, each row having one sura or a few.
  review:
    status: model-labelled

- id: aqidat-ahl-al-sunna-ibn-uthaymin
  name:
    ar: عقيدة أهل السنة والجماعة للعثيمين
    en: Aqidat Ahl al-Sunna wa-l-Jama'a li-l-Uthaymin
    translit: ʻAqīdat ahl al-sunnah wa-al-jamāʻah lil-ʻUthaymīn
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - The Muslim's Belief
  editions:
    - shamela: 5143
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422
  review:
    status: model-labelled

- id: sharh-al-bayquniyya-ibn-uthaymin
  name:
    ar: شرح المنظومة البيقونية للعثيمين
    en: Sharh al-Manzuma al-Bayquniyya li-l-Uthaymin
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 11254
      editor: فهد بن ناصر بن إبراهيم السليمان
      publisher: دار الثريا
      year: 1423/2003
  relations:
    commentary-on:
      - al-bayquniyya
  review:
    status: model-labelled

- id: ahkam-al-udhiya-wa-al-dhakat
  name:
    ar: أحكام الأضحية والذكاة
    en: Ahkam al-Udhiya wa-l-Dhakat
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 11529
      publisher: دار الثقة
      place: مكة المكرمة
      year: 1412/1992
      volumes: 1
  review:
    status: model-labelled

- id: akhta-yartakibuha-bad-al-hujjaj
  name:
    ar: أخطاء يرتكبها بعض الحجاج
    en: Akhta Yartakibuha Ba'd al-Hujjaj
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 21792
  review:
    status: model-labelled

- id: asma-allah-wa-sifatuhu
  name:
    ar: أسماء الله وصفاته وموقف أهل السنة منها
    en: Asma Allah wa-Sifatuhu
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7503
      publisher: دار الشريعة
      year: 1424/2003
  review:
    status: model-labelled

- id: al-ibda-fi-bayan-kamal-al-shar
  name:
    ar: الإبداع في بيان كمال الشرع وخطر الابتداع
    en: al-Ibda fi Bayan Kamal al-Shar
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 21797
      year: 1410
  review:
    status: model-labelled

- id: al-itidal-fi-al-dawa
  name:
    ar: الاعتدال في الدعوة
    en: al-I'tidal fi al-Da'wa
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1866
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-taliq-ala-risalat-haqiqat-al-siyam
  name:
    ar: التعليق على رسالة حقيقة الصيام وكتاب الصيام من الفروع ومسائل مختارة منه
    en: al-Ta'liq ala Risalat Haqiqat al-Siyam
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 12880
  review:
    status: model-labelled

- id: al-khilaf-bayna-al-ulama
  name:
    ar: الخلاف بين العلماء
    en: al-Khilaf bayna al-Ulama
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 7613
      publisher: دار الوطن
      year: 1423
  review:
    status: model-labelled

- id: al-dhikr-al-thamin
  name:
    ar: الذكر الثمين
    en: al-Dhikr al-Thamin
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 21800
  review:
    status: model-labelled

- id: al-zawaj-ibn-uthaymin
  name:
    ar: الزواج
    en: al-Zawaj
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 7639
      publisher: دار مدار الوطن
      year: 1425
  review:
    status: model-labelled

- id: al-sharh-al-sawti-li-zad-al-mustaqni
  name:
    ar: الشرح الصوتي لزاد المستقنع
    en: al-Sharh al-Sawti li-Zad al-Mustaqni
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 142264
  relations:
    commentary-on:
      - zad-al-mustaqni
  review:
    status: model-labelled

- id: al-diya-al-lami-min-al-khutab-al-jawami
  name:
    ar: الضياء اللامع من الخطب الجوامع
    en: al-Diya al-Lami min al-Khutab al-Jawami
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 30920
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      year: 1408/1988
      volumes: 1
  review:
    status: model-labelled

- id: kitab-al-ilm-li-ibn-uthaymin
  name:
    ar: كتاب العلم
    en: Kitab al-Ilm
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - العلم
  editions:
    - shamela: 11332
      editor: صلاح الدين محمود
      publisher: مكتبة نور الهدى
  review:
    status: model-labelled

- id: al-fatawa-al-dhahabiyya
  name:
    ar: الفتاوى الذهبية في بيع وشراء الذهب
    en: al-Fatawa al-Dhahabiyya
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 21576
  review:
    status: model-labelled

- id: al-kanz-al-thamin-fi-sualat-ibn-sunayd
  name:
    ar: الكنز الثمين في سؤالات ابن سنيد
    en: al-Kanz al-Thamin fi Su'alat Ibn Sunayd
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 14242
  review:
    status: model-labelled

- id: al-liqa-al-shahri
  name:
    ar: اللقاء الشهري
    en: al-Liqa al-Shahri
  genres:
    - fatwas
  prominence: 2
  editions:
    - shamela: 7686
  review:
    status: model-labelled

- id: al-mudayana-ibn-uthaymin
  name:
    ar: المداينة
    en: al-Mudayana
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 8543
      publisher: دار الوطن
      year: 1423
  review:
    status: model-labelled

- id: al-manahi-al-lafziyya
  name:
    ar: المناهي اللفظية
    en: al-Manahi al-Lafziyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 21801
      publisher: دار الثريا
      year: 1415
  review:
    status: model-labelled

- id: al-muntaqa-min-faraid-al-fawaid
  name:
    ar: المنتقى من فرائد الفوائد
    en: al-Muntaqa min Fara'id al-Fawa'id
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 21802
      publisher: دار الوطن
      place: الرياض
      year: 1424
  review:
    status: model-labelled

- id: al-manhaj-li-murid-al-umra-wa-al-hajj
  name:
    ar: المنهج لمريد العمرة والحج
    en: al-Manhaj li-Murid al-Umra wa-l-Hajj
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 8958
      editor: صالح العبد الله الخويطر
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1405
  review:
    status: model-labelled

- id: buhuth-wa-fatawa-fi-al-mash-ala-al-khuffayn
  name:
    ar: بحوث وفتاوى في المسح على الخفين
    en: Buhuth wa-Fatawa fi al-Mash ala al-Khuffayn
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11069
      publisher: دار الوطن
  review:
    status: model-labelled

- id: tashil-al-faraid
  name:
    ar: تسهيل الفرائض
    en: Tashil al-Fara'id
  genres:
    - inheritance
  prominence: 2
  editions:
    - shamela: 11095
      publisher: دار ابن الجوزي
      year: 1427
  review:
    status: model-labelled

- id: taawun-al-duat
  name:
    ar: تعاون الدعاة وأثره في المجتمع
    en: Ta'awun al-Du'at
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 21804
  review:
    status: model-labelled

- id: taliq-mukhtasar-ala-lumat-al-itiqad
  name:
    ar: تعليق مختصر على لمعة الاعتقاد
    en: Ta'liq Mukhtasar ala Lum'at al-I'tiqad
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - شرح لمعة الاعتقاد لابن عثيمين
  editions:
    - shamela: 11366
      editor: أشرف بن عبد المقصود بن عبد الرحيم
      publisher: مكتبة أضواء السلف
      year: 1415/1995
  relations:
    commentary-on:
      - lumat-al-itiqad
  review:
    status: model-labelled

- id: taliqat-ibn-uthaymin-ala-al-kafi
  name:
    ar: تعليقات ابن عثيمين على الكافي لابن قدامة
    en: Ta'liqat Ibn Uthaymin ala al-Kafi
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 96875
  relations:
    commentary-on:
      - al-kafi-ibn-qudama
  review:
    status: model-labelled

- id: taqrib-al-tadmuriyya
  name:
    ar: تقريب التدمرية
    en: Taqrib al-Tadmuriyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11100
      publisher: دار ابن الجوزي
      place: الدمام
      year: 1419
  relations:
    abridgement-of:
      - al-tadmuriyya
  review:
    status: model-labelled

- id: talkhis-fiqh-al-faraid
  name:
    ar: تلخيص فقه الفرائض
    en: Talkhis Fiqh al-Fara'id
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 11109
      publisher: دار الوطن
      year: 1423
  review:
    status: model-labelled

- id: jalasat-ramadaniyya
  name:
    ar: جلسات رمضانية
    en: Jalasat Ramadaniyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 7679
  review:
    status: model-labelled

- id: hukm-tarik-al-salat-ibn-uthaymin
  name:
    ar: حكم تارك الصلاة
    en: Hukm Tarik al-Salat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11166
      publisher: دار الوطن
      year: 1423
  review:
    status: model-labelled

- id: durus-al-haram-al-madani
  name:
    ar: دروس الحرم المدني
    en: Durus al-Haram al-Madani
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7688
  review:
    status: model-labelled

- id: durus-al-shaykh-al-uthaymin
  name:
    ar: دروس الشيخ العثيمين
    en: Durus al-Shaykh al-Uthaymin
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7678
  review:
    status: model-labelled

- id: risalat-al-hijab
  name:
    ar: رسالة الحجاب
    en: Risalat al-Hijab
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 21810
  review:
    status: model-labelled

- id: risala-fi-al-dima-al-tabiiyya-li-al-nisa
  name:
    ar: رسالة في الدماء الطبيعية للنساء
    en: Risala fi al-Dima al-Tabi'iyya li-l-Nisa
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 31341
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1421
      volumes: 1
  review:
    status: model-labelled

- id: risala-fi-al-qada-wa-al-qadar
  name:
    ar: رسالة في القضاء والقدر
    en: Risala fi al-Qada wa-l-Qadar
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11223
      publisher: دار الوطن
      year: 1423
  review:
    status: model-labelled

- id: risala-fi-al-wudu-wa-al-ghusl-wa-al-salat
  name:
    ar: رسالة في الوضوء والغسل والصلاة
    en: Risala fi al-Wudu wa-l-Ghusl wa-l-Salat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 299
      publisher: دار الوطن
  review:
    status: model-labelled

- id: risala-fi-zakat-al-huli
  name:
    ar: رسالة في زكاة الحلي
    en: Risala fi Zakat al-Huli
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11224
      publisher: دار الوطن
      year: 1423
  review:
    status: model-labelled

- id: risala-fi-sujud-al-sahw
  name:
    ar: رسالة في سجود السهو
    en: Risala fi Sujud al-Sahw
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11225
      publisher: دار مدار الوطن
      year: 1425/2005
  review:
    status: model-labelled

- id: zad-al-daiya-ila-allah
  name:
    ar: زاد الداعية إلى الله
    en: Zad al-Da'iya ila Allah
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 21579
      publisher: دار الثقة
      place: مكة المكرمة
      year: 1412/1992
  review:
    status: model-labelled

- id: sharh-alfiyyat-ibn-malik-li-al-uthaymin
  name:
    ar: شرح ألفية ابن مالك
    en: Sharh Alfiyyat Ibn Malik
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 36954
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  review:
    status: model-labelled

- id: sharh-al-aqida-al-saffariniyya
  name:
    ar: شرح العقيدة السفارينية
    en: Sharh al-Aqida al-Saffariniyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 9725
      publisher: دار الوطن
      place: الرياض
      year: 1426
  relations:
    commentary-on:
      - al-aqida-al-saffariniyya
  review:
    status: model-labelled

- id: sharh-hadith-jabir-fi-sifat-hajjat-al-nabi
  name:
    ar: شرح حديث جابر في صفة حجة النبي
    en: Sharh Hadith Jabir fi Sifat Hajjat al-Nabi
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 21814
      publisher: دار المحدث
      place: الرياض
      year: 1424
  review:
    status: model-labelled

- id: sharh-dua-qunut-al-witr
  name:
    ar: شرح دعاء قنوت الوتر
    en: Sharh Du'a Qunut al-Witr
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 21815
  review:
    status: model-labelled

- id: sharh-kashf-al-shubuhat-ibn-uthaymin
  name:
    ar: شرح كشف الشبهات ويليه شرح الأصول الستة
    en: Sharh Kashf al-Shubuhat
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - شرح كشف الشبهات
  editions:
    - shamela: 9923
      publisher: دار الثريا
      place: الرياض
      year: 1416/1996
  relations:
    commentary-on:
      - kashf-al-shubuhat
  review:
    status: model-labelled

- id: sharh-muqaddimat-al-tafsir-ibn-uthaymin
  name:
    ar: شرح مقدمة التفسير لابن تيمية
    en: Sharh Muqaddimat al-Tafsir
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 21521
      publisher: دار الوطن
      place: الرياض
      year: 1415/1995
  relations:
    commentary-on:
      - muqaddima-fi-usul-al-tafsir
  review:
    status: model-labelled

- id: sifat-salat-al-nabi-li-al-uthaymin
  name:
    ar: صفة صلاة النبي
    en: Sifat Salat al-Nabi
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 21816
  review:
    status: model-labelled

- id: fatawa-al-hajj
  name:
    ar: فتاوى الحج
    en: Fatawa al-Hajj
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 96334
      publisher: دار ابن القيم
      volumes: 1
  review:
    status: model-labelled

- id: fath-rabb-al-bariyya-bi-talkhis-al-hamawiyya
  name:
    ar: فتح رب البرية بتلخيص الحموية
    en: Fath Rabb al-Bariyya bi-Talkhis al-Hamawiyya
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - تلخيص الحموية
  editions:
    - shamela: 21817
      publisher: دار الوطن
      place: الرياض
  relations:
    abridgement-of:
      - al-fatwa-al-hamawiyya
  review:
    status: model-labelled

- id: fusul-fi-al-siyam-wa-al-tarawih-wa-al-zakat
  name:
    ar: فصول في الصيام والتراويح والزكاة
    en: Fusul fi al-Siyam wa-l-Tarawih wa-l-Zakat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 21818
  review:
    status: model-labelled

- id: fiqh-al-ibadat
  name:
    ar: فقه العبادات
    en: Fiqh al-Ibadat
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 21823
  review:
    status: model-labelled

- id: majalis-ramadan-ibn-uthaymin
  name:
    ar: مجالس رمضان
    en: Majalis Ramadan
  genres:
    - piety
  prominence: 2
  aliases:
    popular-name:
      - مجالس شهر رمضان
  editions:
    - shamela: 10756
      publisher: دار الثريا
      place: الرياض
      year: 1424/2004
  review:
    status: model-labelled

- id: majmuat-asila-tahumm-al-usra-al-muslima
  name:
    ar: مجموعة أسئلة تهم الأسرة المسلمة
    en: Majmu'at As'ila Tahumm al-Usra al-Muslima
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11377
      publisher: دار الوطن
  review:
    status: model-labelled

- id: mukhtasar-ahkam-al-udhiya-wa-al-dhakat
  name:
    ar: مختصر أحكام الأضحية والذكاة
    en: Mukhtasar Ahkam al-Udhiya wa-l-Dhakat
  role: abridger
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 21822
  relations:
    abridgement-of:
      - ahkam-al-udhiya-wa-al-dhakat
  review:
    status: model-labelled

- id: mukhtasar-mughni-al-labib
  name:
    ar: مختصر مغني اللبيب عن كتاب الأعاريب
    en: Mukhtasar Mughni al-Labib
  role: abridger
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 11389
      publisher: مكتبة الرشد
      year: 1427
  relations:
    abridgement-of:
      - mughni-al-labib
  review:
    status: model-labelled

- id: mudhakkira-ala-al-aqida-al-wasitiyya
  name:
    ar: مذكرة على العقيدة الواسطية
    en: Mudhakkira ala al-Aqida al-Wasitiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96858
      publisher: دار مدار الوطن
      place: الرياض
      year: 1426
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: mustalah-al-hadith
  name:
    ar: مصطلح الحديث
    en: Mustalah al-Hadith
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 21581
      publisher: مكتبة العلم
      place: القاهرة
      year: 1415/1994
  review:
    status: model-labelled

- id: makarim-al-akhlaq-li-ibn-uthaymin
  name:
    ar: مكارم الأخلاق
    en: Makarim al-Akhlaq
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 12082
      publisher: دار الوطن
  review:
    status: model-labelled

- id: min-al-ahkam-al-fiqhiyya-fi-al-tahara
  name:
    ar: من الأحكام الفقهية في الطهارة والصلاة والجنائز
    en: Min al-Ahkam al-Fiqhiyya fi al-Tahara
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 31271
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1420
      volumes: 1
  review:
    status: model-labelled

- id: manasik-al-hajj-wa-al-umra-wa-al-mashru-fi-al-ziyara
  name:
    ar: مناسك الحج والعمرة والمشروع في الزيارة
    en: Manasik al-Hajj wa-l-Umra wa-l-Mashru fi al-Ziyara
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 21585
      publisher: مكتبة الأمة
      place: عنيزة
      year: 1413
  review:
    status: model-labelled

- id: minhaj-ahl-al-sunna-wa-al-jamaa
  name:
    ar: منهاج أهل السنة والجماعة في العقيدة والعمل
    en: Minhaj Ahl al-Sunna wa-l-Jama'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12097
      publisher: دار الشريعة
      year: 1424/2003
  review:
    status: model-labelled

- id: nubadh-fi-al-siyam
  name:
    ar: نبذ في الصيام
    en: Nubadh fi al-Siyam
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 21586
  review:
    status: model-labelled

- id: nubdha-fi-al-aqida-al-islamiyya
  name:
    ar: نبذة في العقيدة الإسلامية
    en: Nubdha fi al-Aqida al-Islamiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 21587
      publisher: دار الثقة
      place: مكة المكرمة
      year: 1412/1992
  review:
    status: model-labelled

- id: thamaniya-wa-arbaun-sualan-fi-al-siyam
  name:
    ar: ثمانية وأربعون سؤالا في الصيام
    en: Thamaniya wa-Arba'un Su'alan fi al-Siyam
  genres:
    - fiqh-topics
  prominence: 1
  aliases:
    popular-name:
      - ٤٨ سؤالا في الصيام
  editions:
    - shamela: 21528
  review:
    status: model-labelled

- id: sittun-sualan-wa-jawaban-fi-ahkam-al-hayd
  name:
    ar: ستون سؤالا وجوابا في أحكام الحيض
    en: Sittun Su'alan wa-Jawaban fi Ahkam al-Hayd
  genres:
    - fiqh-topics
  prominence: 1
  aliases:
    popular-name:
      - ٦٠ سؤال وجواب في أحكام الحيض
  editions:
    - shamela: 7470
      publisher: دار القمة
  review:
    status: model-labelled
