- id: al-diya-al-lami-min-sahih-al-kutub-al-sitta
  name:
    ar: الضياء اللامع من صحيح الكتب الستة وصحيح الجامع
    en: al-Diya al-Lami min Sahih al-Kutub al-Sitta
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 36360
  review:
    status: model-labelled

- id: fasl-al-khitab-fi-al-zuhd-wa-al-raqaiq
  name:
    ar: فصل الخطاب في الزهد والرقائق والآداب
    en: Fasl al-Khitab fi al-Zuhd wa-l-Raqa'iq
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36375
  review:
    status: model-labelled
