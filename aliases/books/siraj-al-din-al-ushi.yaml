- id: bad-al-amali
  name:
    ar: بدء الأمالي
    en: Bad al-Amali
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - قصيدة بدء الأمالي
      - قصيدة الأمالي
  review:
    status: model-labelled
