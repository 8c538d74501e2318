- id: tajrid-al-itiqad
  name:
    ar: تجريد الاعتقاد
    en: Tajrid al-I'tiqad
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - تجريد العقائد
      - تجريد الكلام
  review:
    status: model-labelled

- id: akhlaq-i-nasiri
  name:
    ar: أخلاق ناصري
    en: Akhlaq-i Nasiri
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - The Nasirean Ethics
  review:
    status: model-labelled

- id: al-tadhkira-fi-ilm-al-haya
  name:
    ar: التذكرة في علم الهيئة
    en: al-Tadhkira fi Ilm al-Hay'a
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    english-title:
      - Memoir on Astronomy
  review:
    status: model-labelled

- id: sharh-al-isharat-al-tusi
  name:
    ar: شرح الإشارات والتنبيهات
    en: Sharh al-Isharat wa al-Tanbihat
  genres:
    - philosophy
  prominence: 3
  aliases:
    short-title:
      - شرح الإشارات
    popular-name:
      - حل مشكلات الإشارات
  relations:
    commentary-on:
      - al-isharat-wa-al-tanbihat
  review:
    status: model-labelled
