- id: radd-al-muhtar
  name:
    ar: رد المحتار على الدر المختار
    en: Radd al-Muhtar
  genres:
    - hanafi-fiqh
  prominence: 4
  aliases:
    short-title:
      - رد المحتار
    popular-name:
      - حاشية ابن عابدين
      - فتاوى شامي
      - الفتاوى الشامية
      - حاشية رد المحتار
  editions:
    - shamela: 21613
  relations:
    gloss-on:
      - al-durr-al-mukhtar
  review:
    status: model-labelled

- id: sharh-uqud-rasm-al-mufti
  name:
    ar: شرح عقود رسم المفتي
    en: Sharh Uqud Rasm al-Mufti
  genres:
    - hanafi-fiqh
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - عقود رسم المفتي
      - رسم المفتي
    full-title:
      - شرح المنظومة المسماة بعقود رسم المفتي
  editions:
    - shamela: 1606
  review:
    status: model-labelled

- id: tanqih-al-fatawa-al-hamidiyya
  name:
    ar: العقود الدرية في تنقيح الفتاوى الحامدية
    en: al-Uqud al-Durriyya fi Tanqih al-Fatawa al-Hamidiyya
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - تنقيح الفتاوى الحامدية
  editions:
    - shamela: 21687
  review:
    status: model-labelled

- id: majmuat-rasail-ibn-abidin
  name:
    ar: مجموعة رسائل ابن عابدين
    en: Majmu'at Rasa'il Ibn Abidin
  genres:
    - hanafi-fiqh
    - compendia
  prominence: 3
  aliases:
    short-title:
      - رسائل ابن عابدين
  editions:
    - shamela: 1610
  review:
    status: model-labelled

- id: nashr-al-arf
  name:
    ar: نشر العرف في بناء بعض الأحكام على العرف
    en: Nashr al-Arf
  genres:
    - usul-al-fiqh
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - نشر العرف
  editions:
    - shamela: 1631
  relations:
    part-of:
      - majmuat-rasail-ibn-abidin
  review:
    status: model-labelled

- id: al-rahiq-al-makhtum-ibn-abidin
  name:
    ar: الرحيق المختوم شرح قلائد المنظوم
    en: al-Rahiq al-Makhtum Sharh Qala'id al-Manzum
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 1635
  review:
    status: model-labelled
