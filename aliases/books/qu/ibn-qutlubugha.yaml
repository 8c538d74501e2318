- id: taj-al-tarajim
  name:
    ar: تاج التراجم في طبقات الحنفية
    en: Taj al-Tarajim
    translit: Tāj al-tarājim fī ṭabaqāt al-Ḥanafīyah
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - تاج التراجم
    english-gloss:
      - The Crown of Biographies
  translations:
    - language: de
      title: Die Krone der Lebensbeschreibungen
  editions:
    - shamela: 10925
  ids:
    openiti: 0879IbnQutlubugha.TajTarajim
  review:
    status: model-labelled

- id: al-tashih-wa-al-tarjih
  name:
    ar: التصحيح والترجيح على مختصر القدوري
    en: al-Tashih wa al-Tarjih
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - التصحيح والترجيح
    popular-name:
      - تصحيح القدوري
  editions:
    - shamela: 985
  relations:
    commentary-on:
      - mukhtasar-al-quduri
  review:
    status: model-labelled

- id: awali-al-layth-ibn-sad
  name:
    ar: عوالي الليث بن سعد
    en: Awali al-Layth ibn Sa'd
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 5676
      editor: عبد الكريم بكر الموصلي النعيمي
  disagreements:
    - about: author
      shamela: 5676
      reason: The catalogue files it under al-Layth ibn Sa'd, but it is the work of Ibn Qutlubugha.
  review:
    status: model-labelled

- id: ahkam-al-salat-ala-al-janaza-fi-al-masjid
  name:
    ar: أحكام الصلاة على الجنازة في المسجد
    en: Ahkam al-Salat ala al-Janaza fi al-Masjid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96848
      editor: أبو المنذر المنياوي
  ids:
    openiti: 0879IbnQutlubugha.AhkamSalatCalaJanaza
  review:
    status: model-labelled

- id: al-tarif-wa-al-ikhbar
  name:
    ar: التعريف والإخبار بتخريج أحاديث الاختيار
    en: al-Ta'rif wa-l-Ikhbar
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 30086
  relations:
    study-of:
      - al-ikhtiyar-li-talil-al-mukhtar
  review:
    status: model-labelled

- id: al-thiqat-mimman-lam-yaqa-fi-al-kutub-al-sitta
  name:
    ar: الثقات ممن لم يقع في الكتب الستة
    en: al-Thiqat mimman lam Yaqa fi al-Kutub al-Sitta
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 96165
  ids:
    openiti: 0879IbnQutlubugha.Thiqat
  review:
    status: model-labelled

- id: tahrir-al-aqwal-fi-sawm-al-sitt-min-shawwal
  name:
    ar: تحرير الأقوال في صوم الست من شوال
    en: Tahrir al-Aqwal fi Sawm al-Sitt min Shawwal
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17850
  ids:
    openiti: 0879IbnQutlubugha.TahrirAqwal
  review:
    status: model-labelled

- id: khulasat-al-afkar-sharh-mukhtasar-al-manar
  name:
    ar: خلاصة الأفكار شرح مختصر المنار
    en: Khulasat al-Afkar Sharh Mukhtasar al-Manar
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 124365
  ids:
    openiti: 0879IbnQutlubugha.KhulasatAfkar
  review:
    status: model-labelled

- id: raf-al-ishtibah-min-masail-al-miyah
  name:
    ar: رفع الاشتباه من مسائل المياه
    en: Raf al-Ishtibah min Masa'il al-Miyah
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96853
      editor: أبو المنذر المنياوي
  ids:
    openiti: 0879IbnQutlubugha.RafcIshtibah
  review:
    status: model-labelled

- id: majmuat-rasail-al-allama-qasim-ibn-qutlubugha
  name:
    ar: مجموعة رسائل العلامة قاسم بن قطلوبغا
    en: Majmu'at Rasa'il al-Allama Qasim ibn Qutlubugha
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 16817
  review:
    status: model-labelled

- id: musnad-uqba-ibn-amir
  name:
    ar: مسند عقبة بن عامر
    en: Musnad Uqba ibn Amir
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30774
  ids:
    openiti: 0879IbnQutlubugha.MusnadCuqba
  review:
    status: model-labelled
