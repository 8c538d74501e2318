- id: atuid-sunnat-al-rasul-bi-mahwiha
  name:
    ar: أتوعد سنات الرسول بمحوها
    en: Atu'id Sunnat al-Rasul bi-Mahwiha
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5184
  review:
    status: model-labelled

- id: akhlaq-al-shabab-al-muslim
  name:
    ar: أخلاق الشباب المسلم
    en: Akhlaq al-Shabab al-Muslim
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 12183
      publisher: الجامعة الإسلامية
      year: 1388/1968
  review:
    status: model-labelled

- id: al-islam-wa-al-madhahib-al-ishtirakiyya
  name:
    ar: الإسلام والمذاهب الاشتراكية
    en: al-Islam wa-l-Madhahib al-Ishtirakiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8746
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1390/1970
  review:
    status: model-labelled

- id: al-taqaddum-wa-al-rajiyya
  name:
    ar: التقدم والرجعية
    en: al-Taqaddum wa-l-Raj'iyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1433
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: al-thaqafa-allati-nahtaj-ilayha
  name:
    ar: الثقافة التي نحتاج إليها
    en: al-Thaqafa allati Nahtaj ilayha
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10325
      publisher: الجامعة الإسلامية
      year: 1388/1969
  review:
    status: model-labelled

- id: al-husam-al-mahiq
  name:
    ar: الحسام الماحق لكل مشرك ومنافق
    en: al-Husam al-Mahiq
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1702
      publisher: دار الفتح
      place: الشارقة
      year: 1415/1994
  review:
    status: model-labelled

- id: al-din-wa-al-sunan-al-kawniyya
  name:
    ar: الدين والسنن الكونية
    en: al-Din wa-l-Sunan al-Kawniyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 10372
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1392/1972
  review:
    status: model-labelled

- id: al-shams-fi-nisf-al-layl
  name:
    ar: الشمس في نصف الليل
    en: al-Shams fi Nisf al-Layl
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 10410
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1390/1970
  review:
    status: model-labelled

- id: al-qawl-al-fasl-fi-hukm-tarik-al-salat
  name:
    ar: القول الفصل في حكم تارك الصلاة عمدا حتى يخرج وقتها
    en: al-Qawl al-Fasl fi Hukm Tarik al-Salat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 703
      year: 1402/1982
  review:
    status: model-labelled

- id: al-hadiyya-al-hadiya
  name:
    ar: الهدية الهادية إلى الطائفة التجانية
    en: al-Hadiyya al-Hadiya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9080
  review:
    status: model-labelled

- id: talim-al-inath-wa-tarbiyatuhunna
  name:
    ar: تعليم الإناث وتربيتهن
    en: Ta'lim al-Inath wa-Tarbiyatuhunna
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10085
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1390
  review:
    status: model-labelled

- id: taqwim-al-lisanayn
  name:
    ar: تقويم اللسانين
    en: Taqwim al-Lisanayn
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 150601
      publisher: مكتبة المعارف
      year: 1398/1978
  review:
    status: model-labelled

- id: hadith-maa-zair-karim
  name:
    ar: حديث مع زائر كريم
    en: Hadith ma'a Za'ir Karim
  genres:
    - philology
  prominence: 1
  aliases:
    popular-name:
      - بحث في اشتقاق كلمة تلمود
  editions:
    - shamela: 10141
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1394/1974
  review:
    status: model-labelled

- id: ma-waqaa-fi-al-quran-bi-ghayr-lughat-al-arab
  name:
    ar: ما وقع في القرآن بغير لغة العرب
    en: Ma Waqa'a fi al-Qur'an bi-Ghayr Lughat al-Arab
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 5136
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1390/1970
  review:
    status: model-labelled
