- id: hujjiyyat-al-qiyas-wa-al-radd-ala-al-mukhalifin
  name:
    ar: حجية القياس والرد على المخالفين
    en: Hujjiyyat al-Qiyas wa-l-Radd ala al-Mukhalifin
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 1749
  review:
    status: model-labelled
