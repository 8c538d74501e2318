- id: batal-lubnan
  name:
    ar: بطل لبنان
    en: Batal Lubnan
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 13/86
      for:
        - name
        - author
  review:
    status: model-labelled
