- id: sharh-al-tahawiyya-khalid-al-muslih
  name:
    ar: شرح العقيدة الطحاوية لخالد المصلح
    en: Sharh al-Aqida al-Tahawiyya li-Khalid al-Muslih
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7712
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled

- id: durus-al-shaykh-khalid-al-muslih
  name:
    ar: دروس الشيخ خالد المصلح
    en: Durus al-Shaykh Khalid al-Muslih
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7718
  review:
    status: model-labelled

- id: sharh-al-usul-al-sitta
  name:
    ar: شرح الأصول الستة
    en: Sharh al-Usul al-Sitta
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7731
  review:
    status: model-labelled

- id: sharh-al-aqida-al-wasitiyya-min-kalam-shaykh-al-islam
  name:
    ar: شرح العقيدة الواسطية من كلام شيخ الإسلام ابن تيمية
    en: Sharh al-Aqida al-Wasitiyya min Kalam Shaykh al-Islam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11249
      publisher: دار ابن الجوزي
      place: الدمام
      year: 1421
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  disagreements:
    - about: name
      shamela: 11249
      catalog: شرح العقيدة الواسطية - خالد المصلح
      reason: The catalogue shortens the title to that of his lectures on the same creed.
  review:
    status: model-labelled

- id: sharh-al-aqida-al-wasitiyya-li-khalid-al-muslih
  name:
    ar: شرح العقيدة الواسطية
    en: Sharh al-Aqida al-Wasitiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7728
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: sharh-al-fatwa-al-hamawiyya
  name:
    ar: شرح الفتوى الحموية
    en: Sharh al-Fatwa al-Hamawiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7727
  relations:
    commentary-on:
      - al-fatwa-al-hamawiyya
  review:
    status: model-labelled

- id: sharh-thalathat-al-usul-li-khalid-al-muslih
  name:
    ar: شرح ثلاثة الأصول
    en: Sharh Thalathat al-Usul
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7730
  relations:
    commentary-on:
      - thalathat-al-usul
  review:
    status: model-labelled

- id: sharh-kashf-al-shubuhat-li-khalid-al-muslih
  name:
    ar: شرح كشف الشبهات
    en: Sharh Kashf al-Shubuhat
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7732
  relations:
    commentary-on:
      - kashf-al-shubuhat
  review:
    status: model-labelled

- id: sharh-lumat-al-itiqad-li-khalid-al-muslih
  name:
    ar: شرح لمعة الاعتقاد
    en: Sharh Lum'at al-I'tiqad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7713
  relations:
    commentary-on:
      - lumat-al-itiqad
  review:
    status: model-labelled
