- id: fulk-al-qamus
  name:
    ar: فلك القاموس
    en: Fulk al-Qamus
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 7059
      editor: إبراهيم السامرائي
      publisher: دار الجيل
      place: بيروت
      year: 1414/1994
      volumes: 1
  relations:
    study-of:
      - al-qamus-al-muhit
  ids:
    openiti: 1207IbnAhmadCabdQadirKawkabani.FulkQamus
  sources:
    - work: idah
      at: 2/201
      for:
        - name
        - author
    - work: kahhala
      at: 5/282
      for:
        - name
        - author
  review:
    status: model-labelled
