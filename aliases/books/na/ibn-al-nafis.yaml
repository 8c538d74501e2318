- id: sharh-tashrih-al-qanun
  name:
    ar: شرح تشريح القانون
    en: Sharh Tashrih al-Qanun
    translit: Sharḥ tashrīḥ al-Qānūn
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
  ids:
    openiti: 0687IbnNafis.SharhTashrihQanun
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
      editor: يوسف زيدان
  ids:
    openiti: 0687IbnNafis.ShamilFiSinacaTibbiyya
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

- id: sharh-fusul-abuqrat-li-ibn-al-nafis
  name:
    ar: شرح فصول أبقراط
    en: Sharh Fusul Abuqrat
  genres:
    - medicine
  prominence: 2
  relations:
    commentary-on:
      - fusul-abuqrat
  review:
    status: model-labelled

- id: al-muhadhdhab-fi-al-kuhl-al-mujarrab
  name:
    ar: المهذب في الكحل المجرب
    en: al-Muhadhdhab fi al-Kuhl al-Mujarrab
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
