- id: al-tabarih-fi-salat-al-tarawih
  name:
    ar: التباريح في صلاة التراويح
    en: al-Tabarih fi Salat al-Tarawih
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 55
      publisher: مركز النخب العلمية
      year: 1437/2016
  review:
    status: model-labelled

- id: al-tuhfa-al-nadiyya-sharh-al-aqida-al-wasitiyya
  name:
    ar: التحفة الندية شرح العقيدة الواسطية
    en: al-Tuhfa al-Nadiyya Sharh al-Aqida al-Wasitiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 56
      publisher: مركز النخب العلمية
      place: بريدة
      year: 1437/2016
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: badr-al-tamam-sharh-lamiyyat-shaykh-al-islam
  name:
    ar: بدر التمام شرح لامية شيخ الإسلام
    en: Badr al-Tamam Sharh Lamiyyat Shaykh al-Islam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 45
      publisher: مركز النخب العلمية
      place: بريدة
      year: 1437/2016
  review:
    status: model-labelled

- id: hinama-yatakif-al-qalb
  name:
    ar: حينما يعتكف القلب
    en: Hinama Ya'takif al-Qalb
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 59
      publisher: مركز النخب العلمية
      place: بريدة
      year: 1435/2014
  review:
    status: model-labelled

- id: ghayat-al-murid-sharh-kitab-al-tawhid
  name:
    ar: غاية المريد شرح كتاب التوحيد
    en: Ghayat al-Murid Sharh Kitab al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 145172
      publisher: مركز النخب العلمية
      year: 1439/2017
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: madkhal-ila-ulum-al-sharia
  name:
    ar: مدخل إلى علوم الشريعة
    en: Madkhal ila Ulum al-Shari'a
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 60
      publisher: مركز النخب العلمية
  review:
    status: model-labelled

- id: nathr-al-wurud-sharh-haiyyat-ibn-abi-dawud
  name:
    ar: نثر الورود شرح حائية ابن أبي داود
    en: Nathr al-Wurud Sharh Ha'iyyat Ibn Abi Dawud
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 145171
      publisher: مركز النخب العلمية
      year: 1439/2018
  relations:
    commentary-on:
      - haiyyat-ibn-abi-dawud
  review:
    status: model-labelled
