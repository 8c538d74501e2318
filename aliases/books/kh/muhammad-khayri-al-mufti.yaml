- id: ilm-al-faraid-wa-al-mawarith
  name:
    ar: علم الفرائض والمواريث في الشريعة الإسلامية والقانون السوري
    en: Ilm al-Fara'id wa-l-Mawarith
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 7455
  review:
    status: model-labelled
