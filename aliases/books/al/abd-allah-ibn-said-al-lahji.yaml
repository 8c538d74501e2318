- id: muntaha-al-sul
  name:
    ar: منتهى السؤل على وسائل الوصول إلى شمائل الرسول
    en: Muntaha al-Sul
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 23683
      publisher: دار المنهاج
      place: جدة
      year: 1426/2005
      volumes: 4
  relations:
    commentary-on:
      - wasail-al-wusul
  review:
    status: model-labelled
