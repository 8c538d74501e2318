- id: al-alam-al-zirikli
  name:
    ar: الأعلام
    en: al-A'lam
    translit: al-Aʻlām
  genres:
    - biography
  prominence: 4
  aliases:
    english-gloss:
      - The Eminent Personalities
  editions:
    - shamela: 12286
      publisher: دار العلم للملايين
      year: 2002 CE
  ids:
    openiti: 1396KhayrDinZirikli.Aclam
  review:
    status: model-labelled

- id: tarajim-al-awail-wa-al-khulafa
  name:
    ar: تراجم الأوائل والخلفاء
    en: Tarajim al-Awa'il wa-l-Khulafa
  genres:
    - biography
  prominence: 1
  aliases:
    popular-name:
      - الأعلام الصغرى
  editions:
    - shamela: 30120
  review:
    status: model-labelled
