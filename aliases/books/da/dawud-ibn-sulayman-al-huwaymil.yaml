- id: al-masail-al-nahwiyya-fi-kitab-al-tawdih
  name:
    ar: المسائل النحوية في كتاب التوضيح لشرح الجامع الصحيح
    en: al-Masa'il al-Nahwiyya fi Kitab al-Tawdih
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 36113
  relations:
    study-of:
      - al-tawdih-ibn-al-mulaqqin
  review:
    status: model-labelled
