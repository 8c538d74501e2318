- id: sharh-nayl-al-muna
  name:
    ar: شرح نيل المنى في نظم الموافقات للشاطبي
    en: Sharh Nayl al-Muna
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 837
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1436/2015
      volumes: 4
  relations:
    commentary-on:
      - nayl-al-muna-fi-ikhtisar-al-muwafaqat
  review:
    status: model-labelled
