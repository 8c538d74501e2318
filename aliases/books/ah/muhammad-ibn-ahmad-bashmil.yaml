- id: kayfa-nafham-al-tawhid
  name:
    ar: كيف نفهم التوحيد
    en: Kayfa Nafham al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 5023
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1406
  review:
    status: model-labelled

- id: min-maarik-al-islam-al-fasila
  name:
    ar: من معارك الإسلام الفاصلة
    en: Min Ma'arik al-Islam al-Fasila
  genres:
    - sira
  prominence: 1
  aliases:
    popular-name:
      - موسوعة الغزوات الكبرى
  editions:
    - shamela: 145203
      publisher: المكتبة السلفية
      place: القاهرة
      year: 1408/1988
      volumes: 10
  review:
    status: model-labelled
