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
      publisher: دار الجيل
  relations:
    abridgement-of:
      - mujam-al-buldan
  ids:
    openiti: 0739SafiDinHanbali.Marasid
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
  ids:
    openiti: 0739SafiDinHanbali.QawacidUsul
  review:
    status: model-labelled
