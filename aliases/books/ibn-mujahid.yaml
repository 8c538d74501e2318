- id: al-saba-fi-al-qiraat
  name:
    ar: السبعة في القراءات
    en: al-Sab'a fi al-Qira'at
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - كتاب السبعة
  editions:
    - shamela: 5530
  review:
    status: model-labelled
