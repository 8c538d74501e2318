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
  relations:
    study-of:
      - al-qamus-al-muhit
  ids:
    openiti: 1207IbnAhmadCabdQadirKawkabani.FulkQamus
  review:
    status: model-labelled
