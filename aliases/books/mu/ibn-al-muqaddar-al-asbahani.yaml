- id: dhamm-al-ashaira
  name:
    ar: ذم الأشاعرة
    en: Dhamm al-Asha'ira
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/21
      for:
        - name
        - author
  review:
    status: model-labelled
