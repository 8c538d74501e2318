- id: sharh-al-wasitiyya-harras
  name:
    ar: شرح العقيدة الواسطية للهراس
    en: Sharh al-Aqida al-Wasitiyya lil-Harras
    translit: Sharḥ al-ʻAqīdah al-Wāsiṭīyah lil-Harrās
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - شرح العقيدة الواسطية
  editions:
    - shamela: 22934
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: al-haraka-al-wahhabiyya
  name:
    ar: الحركة الوهابية
    en: al-Haraka al-Wahhabiyya
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 7608
  review:
    status: model-labelled
