- id: al-masahif-ibn-abi-dawud
  name:
    ar: كتاب المصاحف
    en: Kitab al-Masahif
  genres:
    - quranic-sciences
  prominence: 3
  editions:
    - shamela: 13067
  review:
    status: model-labelled

- id: haiyyat-ibn-abi-dawud
  name:
    ar: حائية ابن أبي داود
    en: Ha'iyyat Ibn Abi Dawud
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - الحائية
    popular-name:
      - المنظومة الحائية
      - القصيدة الحائية
  review:
    status: model-labelled
