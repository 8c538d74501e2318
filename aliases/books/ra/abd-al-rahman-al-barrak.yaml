- id: sharh-al-tahawiyya-al-barrak
  name:
    ar: شرح العقيدة الطحاوية
    en: Sharh al-Aqida al-Tahawiyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 23088
      publisher: دار التدمرية
      place: الرياض
      year: 1429/2008
      canonical: true
      reason: The only row whose length the catalogue gives.
    - shamela: 23001
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled

- id: irshad-al-ibad-ila-maani-lumat-al-itiqad
  name:
    ar: إرشاد العباد إلى معاني لمعة الاعتقاد
    en: Irshad al-Ibad ila Ma'ani Lum'at al-I'tiqad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 18604
      publisher: دار التدمرية
      year: 1433/2012
  relations:
    commentary-on:
      - lumat-al-itiqad
  review:
    status: model-labelled

- id: al-taliq-ala-al-qawaid-al-muthla
  name:
    ar: التعليق على القواعد المثلى
    en: al-Ta'liq ala al-Qawa'id al-Muthla
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 18605
      publisher: دار التدمرية
      year: 1431/2010
  relations:
    commentary-on:
      - al-qawaid-al-muthla
  review:
    status: model-labelled

- id: al-taliq-wa-al-idah-ala-tafsir-al-jalalayn
  name:
    ar: التعليق والإيضاح على تفسير الجلالين
    en: al-Ta'liq wa-l-Idah ala Tafsir al-Jalalayn
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 288
      year: 1442/2020
  relations:
    commentary-on:
      - tafsir-al-jalalayn
  review:
    status: model-labelled

- id: al-taliq-wa-al-bayan-ala-al-din-al-haqq
  name:
    ar: التعليق والبيان على الدين الحق للشيخ عبد الرحمن بن حماد العمر
    en: al-Ta'liq wa-l-Bayan ala al-Din al-Haqq
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30029
  relations:
    commentary-on:
      - din-al-haqq
  review:
    status: model-labelled

- id: al-taliqat-ala-al-masail-al-aqadiyya-fi-kitab-al-tashil
  name:
    ar: التعليقات على المسائل العقدية في كتاب التسهيل لعلوم التنزيل لابن جزي
    en: al-Ta'liqat ala al-Masa'il al-Aqadiyya fi Kitab al-Tashil
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1301
      publisher: مؤسسة وقف الشيخ عبد الرحمن بن ناصر البراك
      year: 1442/2020
  relations:
    study-of:
      - al-tashil-li-ulum-al-tanzil
  review:
    status: model-labelled

- id: al-tawdih-li-al-masail-al-aqadiyya
  name:
    ar: التوضيح للمسائل العقدية في مقدمة الرسالة القيروانية
    en: al-Tawdih li-l-Masa'il al-Aqadiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1302
      publisher: مؤسسة وقف الشيخ عبد الرحمن بن ناصر البراك
      year: 1442/2021
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  review:
    status: model-labelled

- id: al-jami-li-fawaid-bulugh-al-maram
  name:
    ar: الجامع لفوائد بلوغ المرام
    en: al-Jami li-Fawa'id Bulugh al-Maram
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 1492
      publisher: مؤسسة وقف الشيخ عبد الرحمن بن ناصر البراك
      year: 1442/2020
      volumes: 3
  relations:
    commentary-on:
      - bulugh-al-maram
  review:
    status: model-labelled

- id: taliqat-al-shaykh-al-barrak-ala-al-mukhalafat-al-aqadiyya
  name:
    ar: تعليقات الشيخ البراك على المخالفات العقدية في فتح الباري
    en: Ta'liqat al-Shaykh al-Barrak ala al-Mukhalafat al-Aqadiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17772
      editor: عبد الرحمن بن صالح السديس
  relations:
    study-of:
      - fath-al-bari
  review:
    status: model-labelled

- id: tawdih-al-maqsud-min-haiyyat-ibn-abi-dawud
  name:
    ar: توضيح المقصود من حائية ابن أبي داود
    en: Tawdih al-Maqsud min Ha'iyyat Ibn Abi Dawud
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30039
  relations:
    commentary-on:
      - haiyyat-ibn-abi-dawud
  review:
    status: model-labelled

- id: tawdih-maqasid-al-aqida-al-wasitiyya
  name:
    ar: توضيح مقاصد العقيدة الواسطية
    en: Tawdih Maqasid al-Aqida al-Wasitiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17773
      publisher: مؤسسة وقف الشيخ عبد الرحمن بن ناصر البراك
      year: 1442/2021
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: jawab-fi-al-iman-wa-nawaqidihi
  name:
    ar: جواب في الإيمان ونواقضه
    en: Jawab fi al-Iman wa-Nawaqidihi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 14174
      editor: عبد الرحمن بن صالح السديس
      publisher: دار التدمرية
      year: 1437/2016
  review:
    status: model-labelled

- id: sharh-al-usul-al-thalatha-li-al-barrak
  name:
    ar: شرح الأصول الثلاثة
    en: Sharh al-Usul al-Thalatha
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17774
      editor: عبد الرحمن بن صالح السديس
      publisher: مؤسسة وقف الشيخ عبد الرحمن بن ناصر البراك
      year: 1443/2021
  relations:
    commentary-on:
      - thalathat-al-usul
  review:
    status: model-labelled

- id: sharh-al-aqida-al-tadmuriyya
  name:
    ar: شرح العقيدة التدمرية
    en: Sharh al-Aqida al-Tadmuriyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1489
      publisher: مؤسسة وقف الشيخ عبد الرحمن بن ناصر البراك
      year: 1442/2021
  relations:
    commentary-on:
      - al-tadmuriyya
  review:
    status: model-labelled

- id: sharh-al-qasida-al-daliyya-li-al-kalwadhani
  name:
    ar: شرح القصيدة الدالية للكلوذاني
    en: Sharh al-Qasida al-Daliyya li-l-Kalwadhani
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17870
      editor: ياسر بن سعد بن بدر العسكر
      publisher: مؤسسة وقف الشيخ عبد الرحمن بن ناصر البراك
      year: 1443/2022
  relations:
    commentary-on:
      - al-manzuma-al-daliyya-li-al-kalwadhani
  review:
    status: model-labelled

- id: sharh-al-qawaid-al-arba-li-al-barrak
  name:
    ar: شرح القواعد الأربع
    en: Sharh al-Qawa'id al-Arba
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17775
  relations:
    commentary-on:
      - al-qawaid-al-arba
  review:
    status: model-labelled

- id: sharh-kashf-al-shubuhat-li-al-barrak
  name:
    ar: شرح كشف الشبهات
    en: Sharh Kashf al-Shubuhat
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1348
      editor: عبد الرحمن بن صالح السديس
      publisher: مؤسسة وقف الشيخ عبد الرحمن بن ناصر البراك
      year: 1443/2021
  relations:
    commentary-on:
      - kashf-al-shubuhat
  review:
    status: model-labelled

- id: sharh-kalimat-al-ikhlas
  name:
    ar: شرح كلمة الإخلاص لابن رجب
    en: Sharh Kalimat al-Ikhlas
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17862
      editor: ياسر بن سعد بن بدر العسكر
      publisher: مؤسسة وقف الشيخ عبد الرحمن بن ناصر البراك
      year: 1443/2022
  relations:
    commentary-on:
      - kalimat-al-ikhlas
  review:
    status: model-labelled

- id: sharh-nawaqid-al-islam
  name:
    ar: شرح نواقض الإسلام
    en: Sharh Nawaqid al-Islam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1351
      editor: عبد الرحمن بن صالح السديس
      publisher: مؤسسة وقف الشيخ عبد الرحمن بن ناصر البراك
      year: 1443/2021
  relations:
    commentary-on:
      - nawaqid-al-islam-ibn-abd-al-wahhab
  review:
    status: model-labelled
