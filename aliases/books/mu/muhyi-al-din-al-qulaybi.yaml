- id: masat-arsh
  name:
    ar: مأساة عرش
    en: Ma'sat Arsh
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 12/208
      for:
        - name
        - author
  review:
    status: model-labelled
