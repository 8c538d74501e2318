- id: talkhis-al-miftah
  name:
    ar: تلخيص المفتاح
    en: Talkhis al-Miftah
  genres:
    - rhetoric
  prominence: 3
  aliases:
    popular-name:
      - التلخيص في علوم البلاغة
  relations:
    abridgement-of:
      - miftah-al-ulum
  note: Shamela has no separate copy, but has commentaries on it, such as al-Idah fi Ulum al-Balagha.
  review:
    status: model-labelled

- id: al-idah-fi-ulum-al-balagha
  name:
    ar: الإيضاح في علوم البلاغة
    en: al-Idah fi Ulum al-Balagha
  genres:
    - rhetoric
  prominence: 3
  aliases:
    short-title:
      - الإيضاح
  editions:
    - shamela: 7380
  relations:
    commentary-on:
      - talkhis-al-miftah
  review:
    status: model-labelled
