- id: al-talqin
  name:
    ar: التلقين في الفقه المالكي
    en: al-Talqin
    translit: al-Talqīn fī al-fiqh al-Mālikī
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - التلقين
  editions:
    - shamela: 7262
      publisher: دار الكتب العلمية
  ids:
    openiti: 0422QadiCabdWahhabThaclabi.TalqinFiFiqh
  review:
    status: model-labelled

- id: al-mauna
  name:
    ar: المعونة على مذهب عالم المدينة
    en: al-Ma'una
    translit: al-Maʻūnah ʻalá madhhab ʻālim al-Madīnah
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - المعونة
  editions:
    - shamela: 9627
  ids:
    openiti: 0422QadiCabdWahhabThaclabi.Macuna
  review:
    status: model-labelled

- id: al-ishraf-abd-al-wahhab
  name:
    ar: الإشراف على نكت مسائل الخلاف
    en: al-Ishraf ala Nukat Masa'il al-Khilaf
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - الإشراف
  editions:
    - shamela: 14245
  ids:
    openiti: 0422QadiCabdWahhabThaclabi.Ishraf
  review:
    status: model-labelled

- id: sharh-al-risala-abd-al-wahhab
  name:
    ar: شرح الرسالة
    en: Sharh al-Risala
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 18609
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  ids:
    openiti: 0422QadiCabdWahhabThaclabi.SharhRisala
  review:
    status: model-labelled

- id: uyun-al-masail-al-qadi-abd-al-wahhab
  name:
    ar: عيون المسائل
    en: Uyun al-Masa'il
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 14467
  ids:
    openiti: 0422QadiCabdWahhabThaclabi.CuyunMasail
  review:
    status: model-labelled
