- id: kitab-al-hummayat
  name:
    ar: كتاب الحميات
    en: Kitab al-Hummayat
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kahhala
      at: 2/234
      for:
        - name
        - author
  review:
    status: model-labelled
