- id: tasmiyat-ma-warada-bihi-al-khatib-dimashq
  name:
    ar: تسمية ما ورد به الخطيب دمشق من الكتب
    en: Tasmiyat Ma Warada bihi al-Khatib Dimashq
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 30267
  review:
    status: model-labelled
