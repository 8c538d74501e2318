- id: ahkam-al-siyam-wa-al-qiyam-wa-zakat-al-fitr
  name:
    ar: أحكام الصيام والقيام وزكاة الفطر
    en: Ahkam al-Siyam wa-l-Qiyam wa-Zakat al-Fitr
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 7807
      publisher: مكتبة الصفا
      place: القاهرة
      year: 1428/2007
  review:
    status: model-labelled

- id: fa-firru-ila-allah
  name:
    ar: ففروا إلى الله
    en: Fa-Firru ila Allah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 10277
      publisher: مكتبة الصفا
      place: القاهرة
      year: 1424
  review:
    status: model-labelled

- id: madha-tarif-an-allah
  name:
    ar: ماذا تعرف عن الله
    en: Madha Ta'rif an Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 14251
      publisher: مكتبة الصفا
      year: 1430/2009
  review:
    status: model-labelled
