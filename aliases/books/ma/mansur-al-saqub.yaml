- id: bughyat-al-mustafid-fi-sharh-kitab-al-tawhid
  name:
    ar: بغية المستفيد في شرح كتاب التوحيد
    en: Bughyat al-Mustafid fi Sharh Kitab al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1251
      publisher: دار العقيدة
      place: الرياض
      year: 1441/2020
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: taqrib-al-wusul-ila-thalathat-al-usul
  name:
    ar: تقريب الوصول إلى ثلاثة الأصول
    en: Taqrib al-Wusul ila Thalathat al-Usul
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1252
      publisher: دار العقيدة
      place: الرياض
      year: 1441/2020
  relations:
    commentary-on:
      - thalathat-al-usul
  review:
    status: model-labelled
