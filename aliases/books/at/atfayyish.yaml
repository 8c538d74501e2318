- id: sharh-al-nil
  name:
    ar: شرح كتاب النيل وشفاء العليل
    en: Sharh Kitab al-Nil
    translit: Sharḥ Kitāb al-Nīl wa-shifāʼ al-ʻalīl
  genres:
    - ibadi-fiqh
  prominence: 3
  aliases:
    short-title:
      - شرح النيل
  relations:
    commentary-on:
      - al-nil-wa-shifa-al-alil
  ids:
    openiti: 1332QutbAtfayyish.SharhNilWaShifaCalil
  review:
    status: model-labelled

- id: al-dhahab-al-khalis
  name:
    ar: الذهب الخالص
    en: al-Dhahab al-Khalis
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: shamil-al-asl-wa-al-far
  name:
    ar: شامل الأصل والفرع
    en: Shamil al-Asl wa-l-Far
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: taysir-al-tafsir
  name:
    ar: تيسير التفسير
    en: Taysir al-Tafsir
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled

- id: himyan-al-zad
  name:
    ar: هميان الزاد إلى دار المعاد
    en: Himyan al-Zad
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled
