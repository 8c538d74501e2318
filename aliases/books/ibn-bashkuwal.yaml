- id: al-sila-ibn-bashkuwal
  name:
    ar: الصلة في تاريخ أئمة الأندلس
    en: al-Sila
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الصلة
  editions:
    - shamela: 22788
  relations:
    continuation-of:
      - tarikh-ulama-al-andalus
  review:
    status: model-labelled
