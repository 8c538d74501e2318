- id: marasid-al-ittila
  name:
    ar: مراصد الاطلاع على أسماء الأمكنة والبقاع
    en: Marasid al-Ittila
  genres:
    - geography
  prominence: 2
  aliases:
    short-title:
      - مراصد الاطلاع
  editions:
    - shamela: 11484
  relations:
    abridgement-of:
      - mujam-al-buldan
  review:
    status: model-labelled

- id: qawaid-al-usul-wa-maaqid-al-fusul
  name:
    ar: قواعد الأصول ومعاقد الفصول
    en: Qawa'id al-Usul wa Ma'aqid al-Fusul
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 19
  review:
    status: model-labelled
