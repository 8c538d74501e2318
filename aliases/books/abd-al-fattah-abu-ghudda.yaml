- id: qimat-al-zaman
  name:
    ar: قيمة الزمن عند العلماء
    en: Qimat al-Zaman ind al-Ulama
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - قيمة الزمن
    english-title:
      - The Value of Time
  editions:
    - shamela: 96882
  review:
    status: model-labelled

- id: safahat-min-sabr-al-ulama
  name:
    ar: صفحات من صبر العلماء
    en: Safahat min Sabr al-Ulama
  genres:
    - piety
    - biography
  prominence: 2
  review:
    status: model-labelled
