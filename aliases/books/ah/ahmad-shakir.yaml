- id: al-baith-al-hathith
  name:
    ar: الباعث الحثيث شرح اختصار علوم الحديث
    en: al-Ba'ith al-Hathith
    translit: al-Bāʻith al-ḥathīth sharḥ Ikhtiṣār ʻUlūm al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الباعث الحثيث
  editions:
    - shamela: 150481
      publisher: دار ابن الجوزي
      year: 1435
  relations:
    commentary-on:
      - ikhtisar-ulum-al-hadith
  ids:
    openiti: 1377AhmadMuhammadShakir.BacithHathith
  sources:
    - work: kahhala
      at: 13/368
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kitab-wa-al-sunna-yajib-an-yakuna-masdar-al-qawanin
  name:
    ar: الكتاب والسنة يجب أن يكونا مصدر القوانين في مصر
    en: al-Kitab wa-l-Sunna Yajib an Yakuna Masdar al-Qawanin
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 14240
      publisher: دار الكتب السلفية
      year: 1407
  review:
    status: model-labelled

- id: jamharat-maqalat-ahmad-shakir
  name:
    ar: جمهرة مقالات أحمد شاكر
    en: Jamharat Maqalat Ahmad Shakir
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 20642
  ids:
    openiti: 1377AhmadMuhammadShakir.JamharatMaqalat
  review:
    status: model-labelled

- id: hukm-al-jahiliyya
  name:
    ar: حكم الجاهلية
    en: Hukm al-Jahiliyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 14243
      publisher: مكتبة السنة
  review:
    status: model-labelled

- id: nizam-al-talaq-fi-al-islam
  name:
    ar: نظام الطلاق في الإسلام
    en: Nizam al-Talaq fi al-Islam
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kahhala
      at: 13/368
      for:
        - name
        - author
  review:
    status: model-labelled
