- id: fath-al-aqfal-bahraq
  name:
    ar: فتح الأقفال وحل الإشكال بشرح لامية الأفعال
    en: Fath al-Aqfal wa Hall al-Ishkal
  genres:
    - grammar
  prominence: 2
  aliases:
    popular-name:
      - شرح بحرق على لامية الأفعال
  editions:
    - shamela: 133416
  relations:
    commentary-on:
      - lamiyyat-al-afal
  review:
    status: model-labelled
