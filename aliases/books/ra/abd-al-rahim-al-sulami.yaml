- id: usul-al-aqida
  name:
    ar: أصول العقيدة
    en: Usul al-Aqida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37804
  review:
    status: model-labelled

- id: al-fiqh-al-aqadi-li-al-nawazil
  name:
    ar: الفقه العقدي للنوازل
    en: al-Fiqh al-Aqadi li-l-Nawazil
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37806
  review:
    status: model-labelled

- id: tasil-ilm-al-aqida
  name:
    ar: تأصيل علم العقيدة
    en: Ta'sil Ilm al-Aqida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37800
  review:
    status: model-labelled

- id: dirasa-mawduiyya-li-al-haiyya-wa-lumat-al-itiqad-wa-al-wasitiyya
  name:
    ar: دراسة موضوعية للحائية ولمعة الاعتقاد والواسطية
    en: Dirasa Mawdu'iyya li-l-Ha'iyya wa-Lum'at al-I'tiqad wa-l-Wasitiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37795
  relations:
    study-of:
      - haiyyat-ibn-abi-dawud
      - lumat-al-itiqad
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: sharh-al-hamawiyya-abd-al-rahim-al-sulami
  name:
    ar: شرح الحموية
    en: Sharh al-Hamawiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37798
  relations:
    commentary-on:
      - al-fatwa-al-hamawiyya
  review:
    status: model-labelled

- id: sharh-al-aqida-al-tahawiyya-abd-al-rahim-al-sulami
  name:
    ar: شرح العقيدة الطحاوية
    en: Sharh al-Aqida al-Tahawiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37799
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled

- id: sharh-al-aqida-al-wasitiyya-abd-al-rahim-al-sulami
  name:
    ar: شرح العقيدة الواسطية
    en: Sharh al-Aqida al-Wasitiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37802
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: sharh-al-qasida-al-lamiyya
  name:
    ar: شرح القصيدة اللامية لابن تيمية
    en: Sharh al-Qasida al-Lamiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37805
  review:
    status: model-labelled

- id: sharh-al-qawaid-al-muthla-abd-al-rahim-al-sulami
  name:
    ar: شرح القواعد المثلى
    en: Sharh al-Qawa'id al-Muthla
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37796
  relations:
    commentary-on:
      - al-qawaid-al-muthla
  review:
    status: model-labelled

- id: sharh-risalat-al-ubudiyya
  name:
    ar: شرح رسالة العبودية لابن تيمية
    en: Sharh Risalat al-Ubudiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36581
  relations:
    commentary-on:
      - al-ubudiyya
  review:
    status: model-labelled

- id: sharh-kitab-al-tawhid
  name:
    ar: شرح كتاب التوحيد
    en: Sharh Kitab al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37803
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled
