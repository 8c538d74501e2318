- id: bad-al-amali
  name:
    ar: بدء الأمالي
    en: Bad al-Amali
    translit: Badʼ al-amālī
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - قصيدة بدء الأمالي
      - قصيدة الأمالي
  translations:
    - language: tr
      title: Emâlî Kasidesi
  sources:
    - work: hadiyya
      at: 1/700
      for:
        - author
  review:
    status: model-labelled
