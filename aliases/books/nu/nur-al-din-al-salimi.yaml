- id: tuhfat-al-ayan
  name:
    ar: تحفة الأعيان بسيرة أهل عمان
    en: Tuhfat al-A'yan
    translit: Tuḥfat al-aʻyān bi-sīrat ahl ʻUmān
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - تحفة الأعيان
  review:
    status: model-labelled

- id: jawhar-al-nizam
  name:
    ar: جوهر النظام في علمي الأديان والأحكام
    en: Jawhar al-Nizam
  genres:
    - ibadi-fiqh
  prominence: 2
  aliases:
    short-title:
      - جوهر النظام
  sources:
    - work: kahhala
      at: 6/51
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-jami-al-sahih-musnad-al-imam-al-rabi
  name:
    ar: شرح الجامع الصحيح مسند الإمام الربيع
    en: Sharh al-Jami al-Sahih Musnad al-Imam al-Rabi
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - musnad-al-rabi-ibn-habib
  review:
    status: model-labelled

- id: jawabat-al-imam-al-salimi
  name:
    ar: جوابات الإمام السالمي
    en: Jawabat al-Imam al-Salimi
  genres:
    - ibadi-fiqh
    - fatwas
  prominence: 2
  review:
    status: model-labelled

- id: maarij-al-amal
  name:
    ar: معارج الآمال
    en: Ma'arij al-Amal
  genres:
    - ibadi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - madarij-al-kamal
  review:
    status: model-labelled

- id: madarij-al-kamal
  name:
    ar: مدارج الكمال
    en: Madarij al-Kamal
  genres:
    - ibadi-fiqh
  prominence: 2
  relations:
    versification-of:
      - mukhtasar-al-khisal
  review:
    status: model-labelled

- id: talqin-al-sibyan
  name:
    ar: تلقين الصبيان
    en: Talqin al-Sibyan
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: talat-al-shams
  name:
    ar: طلعة الشمس
    en: Tal'at al-Shams
  genres:
    - usul-al-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: mashariq-anwar-al-uqul
  name:
    ar: مشارق أنوار العقول
    en: Mashariq Anwar al-Uqul
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
