- id: al-madkhal-ila-ilm-al-lugha
  name:
    ar: المدخل إلى علم اللغة ومناهج البحث اللغوي
    en: al-Madkhal ila Ilm al-Lugha
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 11541
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1417/1997
  review:
    status: model-labelled

- id: buhuth-wa-maqalat-fi-al-lugha
  name:
    ar: بحوث ومقالات في اللغة
    en: Buhuth wa-Maqalat fi al-Lugha
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 15043
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1415/1995
  review:
    status: model-labelled
