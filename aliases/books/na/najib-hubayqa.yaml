- id: darajat-al-insha
  name:
    ar: درجات الإنشاء
    en: Darajat al-Insha
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 13/78
      for:
        - name
        - author
  review:
    status: model-labelled
