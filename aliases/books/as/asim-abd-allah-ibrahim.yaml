- id: tanbihat-ala-tahrifat-wa-tashifat-fi-kitab-majma-al-zawaid
  name:
    ar: تنبيهات على تحريفات وتصحيفات في كتاب مجمع الزوائد ومنبع الفوائد
    en: Tanbihat ala Tahrifat wa-Tashifat fi Kitab Majma al-Zawa'id
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 10108
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1405/1985
  relations:
    study-of:
      - majma-al-zawaid
  review:
    status: model-labelled
