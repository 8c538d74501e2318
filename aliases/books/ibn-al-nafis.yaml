- id: sharh-tashrih-al-qanun
  name:
    ar: شرح تشريح القانون
    en: Sharh Tashrih al-Qanun
  genres:
    - medicine
  prominence: 3
  aliases:
    english-gloss:
      - Commentary on Anatomy in Avicenna's Canon
  editions:
    - shamela: 802
  relations:
    commentary-on:
      - al-qanun-fi-al-tibb
  review:
    status: model-labelled

- id: al-shamil-fi-al-sinaa-al-tibbiyya
  name:
    ar: الشامل في الصناعة الطبية
    en: al-Shamil fi al-Sina'a al-Tibbiyya
  genres:
    - medicine
  prominence: 2
  editions:
    - shamela: 240
  review:
    status: model-labelled

- id: al-mujaz-fi-al-tibb
  name:
    ar: الموجز في الطب
    en: al-Mujaz fi al-Tibb
  genres:
    - medicine
  prominence: 2
  aliases:
    popular-name:
      - موجز القانون
  relations:
    abridgement-of:
      - al-qanun-fi-al-tibb
  review:
    status: model-labelled

- id: al-risala-al-kamiliyya
  name:
    ar: الرسالة الكاملية في السيرة النبوية
    en: al-Risala al-Kamiliyya
  genres:
    - philosophy
  prominence: 2
  aliases:
    short-title:
      - الرسالة الكاملية
    popular-name:
      - فاضل بن ناطق
    english-title:
      - Theologus Autodidactus
  review:
    status: model-labelled
