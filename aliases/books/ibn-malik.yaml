- id: alfiyyat-ibn-malik
  name:
    ar: ألفية ابن مالك
    en: Alfiyyat Ibn Malik
  genres:
    - grammar
  prominence: 5
  aliases:
    short-title:
      - الألفية
    full-title:
      - الخلاصة في النحو
      - الخلاصة الألفية
  editions:
    - shamela: 356
      editor: عبد المحسن القاسم
      canonical: true
      reason: Collated against manuscripts, with their variants noted.
    - shamela: 8522
      publisher: التعاون
  review:
    status: model-labelled

- id: lamiyyat-al-afal
  name:
    ar: لامية الأفعال
    en: Lamiyyat al-Af'al
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 344
  review:
    status: model-labelled

- id: tashil-al-fawaid
  name:
    ar: تسهيل الفوائد وتكميل المقاصد
    en: Tashil al-Fawa'id
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - تسهيل الفوائد
      - التسهيل
  editions:
    - shamela: 13247
  review:
    status: model-labelled

- id: sharh-al-tashil-ibn-malik
  name:
    ar: شرح التسهيل
    en: Sharh al-Tashil
  genres:
    - grammar
  prominence: 3
  aliases:
    full-title:
      - شرح تسهيل الفوائد
  editions:
    - shamela: 13257
  relations:
    commentary-on:
      - tashil-al-fawaid
  review:
    status: model-labelled

- id: sharh-al-kafiya-al-shafiya
  name:
    ar: شرح الكافية الشافية
    en: Sharh al-Kafiya al-Shafiya
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 12024
  review:
    status: model-labelled

- id: shawahid-al-tawdih
  name:
    ar: شواهد التوضيح والتصحيح لمشكلات الجامع الصحيح
    en: Shawahid al-Tawdih
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - شواهد التوضيح
  editions:
    - shamela: 98123
  relations:
    study-of:
      - sahih-al-bukhari
  review:
    status: model-labelled
