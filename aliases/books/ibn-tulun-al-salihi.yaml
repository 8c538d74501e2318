- id: mufakahat-al-khillan
  name:
    ar: مفاكهة الخلان في حوادث الزمان
    en: Mufakahat al-Khillan
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - مفاكهة الخلان
  editions:
    - shamela: 26578
  review:
    status: model-labelled
