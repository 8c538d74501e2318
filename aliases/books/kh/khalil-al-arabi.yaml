- id: al-faraid-ala-majma-al-zawaid
  name:
    ar: الفرائد على مجمع الزوائد
    en: al-Fara'id ala Majma al-Zawa'id
  genres:
    - biography
  prominence: 1
  aliases:
    full-title:
      - "الفرائد على مجمع الزوائد: ترجمة الرواة الذين لم يعرفهم الحافظ الهيثمي"
  editions:
    - shamela: 5903
      publisher: دار الإمام البخاري
      place: الدوحة
      year: 1429/2008
  relations:
    study-of:
      - majma-al-zawaid
  review:
    status: model-labelled
