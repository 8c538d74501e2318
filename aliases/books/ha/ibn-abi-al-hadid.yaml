- id: sharh-nahj-al-balagha
  name:
    ar: شرح نهج البلاغة
    en: Sharh Nahj al-Balagha
    translit: Sharḥ Nahj al-balāghah
  genres:
    - literature
    - history
  prominence: 4
  aliases:
    english-gloss:
      - Commentary on the Peak of Eloquence
  relations:
    commentary-on:
      - nahj-al-balagha
  ids:
    openiti: 0656IbnAbiHadid.SharhNahjBalagha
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
      publisher: دار نهضة مصر
  relations:
    study-of:
      - al-mathal-al-sair
  ids:
    openiti: 0656IbnAbiHadid.FalakDair
  review:
    status: model-labelled
