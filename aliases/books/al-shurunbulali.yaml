- id: nur-al-idah
  name:
    ar: نور الإيضاح ونجاة الأرواح
    en: Nur al-Idah
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - نور الإيضاح
    english-title:
      - The Light of Clarification
  editions:
    - shamela: 12117
  review:
    status: model-labelled

- id: maraqi-al-falah
  name:
    ar: مراقي الفلاح شرح نور الإيضاح
    en: Maraqi al-Falah
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - مراقي الفلاح
  editions:
    - shamela: 412
  relations:
    commentary-on:
      - nur-al-idah
  review:
    status: model-labelled
