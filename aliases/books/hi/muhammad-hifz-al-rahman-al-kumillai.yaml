- id: al-budur-al-mudiyya-fi-tarajim-al-hanafiyya
  name:
    ar: البدور المضية في تراجم الحنفية
    en: al-Budur al-Mudiyya fi Tarajim al-Hanafiyya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 819
      publisher: دار الصالح
      place: القاهرة
      year: 1439/2018
      volumes: 23
  review:
    status: model-labelled
