- id: al-salasil-al-mukhtara-min-sahih-al-imam-al-bukhari
  name:
    ar: السلاسل المختارة من صحيح الإمام البخاري
    en: al-Salasil al-Mukhtara min Sahih al-Imam al-Bukhari
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 80
      editor: عبد العزيز بن عبد الحميد الفارس
  relations:
    selection-from:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: rubaiyyat-wa-thumaniyyat-al-imam-al-bukhari
  name:
    ar: رباعيات وثمانيات الإمام البخاري
    en: Ruba'iyyat wa-Thumaniyyat al-Imam al-Bukhari
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 81
      editor: عبد العزيز بن عبد الحميد الفارس
  review:
    status: model-labelled
