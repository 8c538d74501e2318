- id: tuhfat-al-majd-al-sarih
  name:
    ar: تحفة المجد الصريح في شرح كتاب الفصيح
    en: Tuhfat al-Majd al-Sarih
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 13274
  relations:
    commentary-on:
      - fasih-thalab
  ids:
    openiti: 0691IbnYusufLabli.TuhfatMajd
  review:
    status: model-labelled

- id: fahrasat-al-labli
  name:
    ar: فهرسة اللبلي
    en: Fahrasat al-Labli
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 10731
      publisher: دار الغرب الإسلامي
  review:
    status: model-labelled
