- id: badia-wa-fuad
  name:
    ar: بديعة وفؤاد
    en: Badi'a wa-Fu'ad
    translit: Badīʻah wa-Fuʼād
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1342CafifaKaram.BadicaWaFuad
  sources:
    - work: openiti
      at: 1342CafifaKaram.BadicaWaFuad
      for:
        - name
        - author
  review:
    status: model-labelled
