- id: sharh-al-wasitiyya-harras
  name:
    ar: شرح العقيدة الواسطية للهراس
    en: Sharh al-Aqida al-Wasitiyya lil-Harras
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
