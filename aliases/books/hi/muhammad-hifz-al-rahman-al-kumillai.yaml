- id: al-budur-al-mudiyya-fi-tarajim-al-hanafiyya
  name:
    ar: البدور المضية في تراجم الحنفية
    en: al-Budur al-Mudiyya fi Tarajim al-Hanafiyya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 819
  review:
    status: model-labelled
