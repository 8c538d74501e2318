- id: al-asalib-wa-al-itlaqat-al-arabiyya
  name:
    ar: الأساليب والإطلاقات العربية
    en: al-Asalib wa-l-Itlaqat al-Arabiyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 36193
      year: 1432/2011
  review:
    status: model-labelled

- id: al-bida-al-shariyya
  name:
    ar: البدعة الشرعية
    en: al-Bid'a al-Shar'iyya
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 96850
      year: 1432/2011
  review:
    status: model-labelled

- id: al-tahrir-sharh-al-dalil
  name:
    ar: التحرير شرح الدليل
    en: al-Tahrir Sharh al-Dalil
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 36194
      year: 1432/2011
  relations:
    commentary-on:
      - dalil-al-talib
  review:
    status: model-labelled

- id: al-tamhid-sharh-mukhtasar-al-usul
  name:
    ar: التمهيد شرح مختصر الأصول من علم الأصول
    en: al-Tamhid Sharh Mukhtasar al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 37591
      year: 1432/2011
  review:
    status: model-labelled

- id: al-jumu-al-bahiyya-li-al-aqida-al-salafiyya
  name:
    ar: الجموع البهية للعقيدة السلفية
    en: al-Jumu al-Bahiyya li-l-Aqida al-Salafiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8488
      publisher: مكتبة ابن عباس
      year: 1426/2005
      volumes: 2
  review:
    status: model-labelled

- id: al-sharh-al-kabir-li-mukhtasar-al-usul
  name:
    ar: الشرح الكبير لمختصر الأصول
    en: al-Sharh al-Kabir li-Mukhtasar al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 2554
      year: 1432/2011
  review:
    status: model-labelled

- id: al-sharh-al-mukhtasar-li-nukhbat-al-fikar
  name:
    ar: الشرح المختصر لنخبة الفكر
    en: al-Sharh al-Mukhtasar li-Nukhbat al-Fikar
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 37602
      year: 1432/2011
  relations:
    commentary-on:
      - nukhbat-al-fikar
  review:
    status: model-labelled

- id: al-mutasar-min-sharh-mukhtasar-al-usul
  name:
    ar: المعتصر من شرح مختصر الأصول من علم الأصول
    en: al-Mu'tasar min Sharh Mukhtasar al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 2048
      year: 1432/2011
  review:
    status: model-labelled

- id: tahqiq-al-matalib-bi-sharh-dalil-al-talib
  name:
    ar: تحقيق المطالب بشرح دليل الطالب
    en: Tahqiq al-Matalib bi-Sharh Dalil al-Talib
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 37590
      year: 1432/2011
  relations:
    commentary-on:
      - dalil-al-talib
  review:
    status: model-labelled

- id: sharh-al-muqiza
  name:
    ar: شرح الموقظة للذهبي
    en: Sharh al-Muqiza
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 36195
      year: 1432/2011
  relations:
    commentary-on:
      - al-muqiza
  review:
    status: model-labelled
