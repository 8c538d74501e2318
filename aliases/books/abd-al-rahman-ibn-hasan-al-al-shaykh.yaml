- id: fath-al-majid
  name:
    ar: فتح المجيد شرح كتاب التوحيد
    en: Fath al-Majid
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - فتح المجيد
    english-title:
      - Divine Triumph
  editions:
    - shamela: 2386
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: qurrat-uyun-al-muwahhidin
  name:
    ar: قرة عيون الموحدين
    en: Qurrat Uyun al-Muwahhidin
  genres:
    - creed
  prominence: 2
  aliases:
    full-title:
      - قرة عيون الموحدين في تحقيق دعوة الأنبياء والمرسلين
  editions:
    - shamela: 11334
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled
