- id: qalaid-al-iqyan
  name:
    ar: قلائد العقيان
    en: Qala'id al-Iqyan
  genres:
    - literature
    - biography
  prominence: 2
  editions:
    - shamela: 21510
  ids:
    openiti: 0529FathIbnKhaqan.QalaidCiqyan
  review:
    status: model-labelled

- id: matmah-al-anfus-wa-masrah-al-taannus
  name:
    ar: مطمح الأنفس ومسرح التأنس في ملح أهل الأندلس
    en: Matmah al-Anfus wa-Masrah al-Ta'annus
  genres:
    - literature
    - biography
  prominence: 2
  aliases:
    short-title:
      - مطمح الأنفس
  editions:
    - shamela: 95581
      editor: محمد علي شوابكة
      publisher: دار عمار
  review:
    status: model-labelled
