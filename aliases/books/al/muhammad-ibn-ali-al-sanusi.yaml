- id: iqaz-al-wasnan
  name:
    ar: إيقاظ الوسنان
    en: Iqaz al-Wasnan
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/400
      for:
        - name
        - author
    - work: kahhala
      at: 11/14
      for:
        - name
        - author
  review:
    status: model-labelled
