- id: al-hujja-li-al-qurra-al-saba
  name:
    ar: الحجة للقراء السبعة
    en: al-Hujja li-l-Qurra al-Sab'a
  genres:
    - recitation
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الحجة
  editions:
    - shamela: 35101
  relations:
    commentary-on:
      - al-saba-fi-al-qiraat
  review:
    status: model-labelled

- id: al-idah-al-adudi
  name:
    ar: الإيضاح العضدي
    en: al-Idah al-Adudi
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الإيضاح
  editions:
    - shamela: 20961
  review:
    status: model-labelled

- id: al-takmila-al-farisi
  name:
    ar: التكملة
    en: al-Takmila
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 1165
  relations:
    continuation-of:
      - al-idah-al-adudi
  review:
    status: model-labelled
