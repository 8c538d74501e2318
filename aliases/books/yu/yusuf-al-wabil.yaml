- id: ashrat-al-saa-yusuf-al-wabil
  name:
    ar: أشراط الساعة
    en: Ashrat al-Sa'a
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 182
      publisher: دار ابن الجوزي
      year: 1411/1991
  review:
    status: model-labelled
