- id: athar-al-milal-wa-al-nihal-al-qadima
  name:
    ar: أثر الملل والنحل القديمة في بعض الفرق المنتسبة إلى الإسلام
    en: Athar al-Milal wa-l-Nihal al-Qadima
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 12169
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled

- id: al-mufid-fi-muhimmat-al-tawhid
  name:
    ar: المفيد في مهمات التوحيد
    en: al-Mufid fi Muhimmat al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8672
      publisher: دار الأعلام
      year: 1422-1423
  review:
    status: model-labelled
