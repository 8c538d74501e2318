- id: tajrid-al-itiqad
  name:
    ar: تجريد الاعتقاد
    en: Tajrid al-I'tiqad
    translit: Tajrīd al-iʻtiqād
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - تجريد العقائد
      - تجريد الكلام
    english-gloss:
      - The Abstract of Belief
      - Summation of Belief
  sources:
    - work: kashf
      at: 1/346
      for:
        - author
    - work: hadiyya
      at: 2/131
      for:
        - author
  review:
    status: model-labelled

- id: akhlaq-i-nasiri
  name:
    ar: أخلاق ناصري
    en: Akhlaq-i Nasiri
    translit: Akhlāq-i Nāṣirī
  language: fa
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - The Nasirean Ethics
    english-gloss:
      - Ethics for Nasir
  sources:
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
    - work: fihrist
      at: work_312
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-fi-ilm-al-haya
  name:
    ar: التذكرة في علم الهيئة
    en: al-Tadhkira fi Ilm al-Hay'a
    translit: al-Tadhkirah fī ʻilm al-hayʼah
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    english-title:
      - Memoir on Astronomy
  sources:
    - work: kashf
      at: 1/391
      for:
        - author
    - work: hadiyya
      at: 2/131
      for:
        - author
  review:
    status: model-labelled

- id: sharh-al-isharat-al-tusi
  name:
    ar: شرح الإشارات والتنبيهات
    en: Sharh al-Isharat wa-l-Tanbihat
    translit: Sharḥ al-Ishārāt wa-al-tanbīhāt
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
  sources:
    - work: kashf
      at: 1/687
      for:
        - author
  review:
    status: model-labelled

- id: tahrir-al-majisti
  name:
    ar: تحرير المجسطي
    en: Tahrir al-Majisti
  genres:
    - exact-sciences
  prominence: 2
  relations:
    study-of:
      - al-majisti
  sources:
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asas-al-iqtibas
  name:
    ar: أساس الاقتباس
    en: Asas al-Iqtibas
  language: fa
  genres:
    - logic
  prominence: 2
  sources:
    - work: kahhala
      at: 11/207
      for:
        - name
        - author
    - work: fihrist
      at: work_20307
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-al-muhassal
  name:
    ar: تلخيص المحصل
    en: Talkhis al-Muhassal
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - muhassal-afkar-al-mutaqaddimin
  sources:
    - work: hadiyya
      at: 2/131
      for:
        - author
  review:
    status: model-labelled

- id: tahrir-usul-uqlidis
  name:
    ar: تحرير أصول أقليدس
    en: Tahrir Usul Uqlidis
  genres:
    - exact-sciences
  prominence: 2
  relations:
    study-of:
      - usul-uqlidis
  sources:
    - work: kahhala
      at: 11/207
      for:
        - author
  review:
    status: model-labelled

- id: al-zij-al-ilkhani
  name:
    ar: الزيج الإيلخاني
    en: al-Zij al-Ilkhani
  language: fa
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-gloss:
      - The Ilkhanic Tables
  sources:
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
    - work: fihrist
      at: work_2864
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awsaf-al-ashraf
  name:
    ar: أوصاف الأشراف
    en: Awsaf al-Ashraf
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    english-gloss:
      - The Attributes of the Noble
  sources:
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
    - work: fihrist
      at: work_1446
      for:
        - name
        - author
  review:
    status: model-labelled
