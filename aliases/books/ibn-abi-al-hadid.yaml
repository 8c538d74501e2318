- id: sharh-nahj-al-balagha
  name:
    ar: شرح نهج البلاغة
    en: Sharh Nahj al-Balagha
  genres:
    - literature
    - history
  prominence: 4
  relations:
    commentary-on:
      - nahj-al-balagha
  review:
    status: model-labelled

- id: al-falak-al-dair
  name:
    ar: الفلك الدائر على المثل السائر
    en: al-Falak al-Da'ir
  genres:
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - الفلك الدائر
  editions:
    - shamela: 10550
  relations:
    study-of:
      - al-mathal-al-sair
  review:
    status: model-labelled
