- id: al-talqin
  name:
    ar: التلقين في الفقه المالكي
    en: al-Talqin
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - التلقين
  editions:
    - shamela: 7262
  review:
    status: model-labelled

- id: al-mauna
  name:
    ar: المعونة على مذهب عالم المدينة
    en: al-Ma'una
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - المعونة
  editions:
    - shamela: 9627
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
  review:
    status: model-labelled
