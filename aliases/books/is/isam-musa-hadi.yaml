- id: sahih-ashrat-al-saa
  name:
    ar: صحيح أشراط الساعة
    en: Sahih Ashrat al-Sa'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9848
      publisher: الدار العثمانية
      year: 1424/2003
  review:
    status: model-labelled
