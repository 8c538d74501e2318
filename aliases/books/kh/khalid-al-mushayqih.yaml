- id: atayib-al-zahr-sharh-nawaqid-al-islam
  name:
    ar: أطايب الزهر شرح نواقض الإسلام العشر
    en: Atayib al-Zahr Sharh Nawaqid al-Islam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1579
      editor: محمد بن السيد بن سليمان الغنام
      publisher: دار مدار الوطن
      place: الرياض
      year: 1433/2012
  relations:
    commentary-on:
      - nawaqid-al-islam-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: al-ifada-min-mal-al-yatim
  name:
    ar: الإفادة من مال اليتيم في عقود المعاوضات والتبرعات
    en: al-Ifada min Mal al-Yatim
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12141
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled

- id: al-jami-li-ahkam-al-waqf-wa-al-hibat-wa-al-wasaya
  name:
    ar: الجامع لأحكام الوقف والهبات والوصايا
    en: al-Jami li-Ahkam al-Waqf wa-l-Hibat wa-l-Wasaya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 30165
  review:
    status: model-labelled

- id: al-iqd-al-thamin-fi-sharh-manzumat-al-shaykh-ibn-uthaymin
  name:
    ar: العقد الثمين في شرح منظومة الشيخ ابن عثيمين
    en: al-Iqd al-Thamin fi Sharh Manzumat al-Shaykh Ibn Uthaymin
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 1573
      editor: محمد بن مفتاح الفهمي وإبراهيم بن أحمد الحميضي
      publisher: مكتبة الإمام الذهبي
      place: الكويت
      year: 1436/2015
  review:
    status: model-labelled

- id: al-mukhtasar-fi-al-ankiha-wa-al-atima
  name:
    ar: المختصر في الأنكحة والأطعمة والأيمان والنذور
    en: al-Mukhtasar fi al-Ankiha wa-l-At'ima
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 1576
      publisher: دار ركائز
      place: الكويت
      year: 1441/2019
  review:
    status: model-labelled

- id: al-mukhtasar-fi-al-jinayat-wa-al-hudud
  name:
    ar: المختصر في الجنايات والحدود والقضاء
    en: al-Mukhtasar fi al-Jinayat wa-l-Hudud
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 1575
      publisher: دار ركائز
      place: الكويت
      year: 1442/2021
  review:
    status: model-labelled

- id: al-mukhtasar-fi-fiqh-al-ibadat
  name:
    ar: المختصر في فقه العبادات
    en: al-Mukhtasar fi Fiqh al-Ibadat
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 31285
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: sharh-risala-latifa-jamia
  name:
    ar: شرح رسالة لطيفة جامعة في أصول الفقه المهمة
    en: Sharh Risala Latifa Jami'a
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 1572
      publisher: مكتبة الإمام الذهبي
      place: الكويت
      year: 1437/2016
  relations:
    commentary-on:
      - risala-latifa-jamia-fi-usul-al-fiqh
  review:
    status: model-labelled

- id: sharh-sifat-al-salat-li-ibn-al-qayyim
  name:
    ar: شرح صفة الصلاة لابن القيم
    en: Sharh Sifat al-Salat li-Ibn al-Qayyim
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1235
      editor: سهيل بن إبراهيم الطاسان
      publisher: دار ركائز
      place: الكويت
      year: 1443/2022
  review:
    status: model-labelled

- id: fiqh-al-nawazil-fi-al-ibadat
  name:
    ar: فقه النوازل في العبادات
    en: Fiqh al-Nawazil fi al-Ibadat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 945
  review:
    status: model-labelled
