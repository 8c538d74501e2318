- id: taqrib-al-manafi
  name:
    ar: تقريب المنافع
    en: Taqrib al-Manafi
    translit: Taqrīb al-manāfiʻ
  genres:
    - recitation
  prominence: 1
  ids:
    openiti: 0929MuhammadShaqrunWahrani.TaqribManafic
  sources:
    - work: openiti
      at: 0929MuhammadShaqrunWahrani.TaqribManafic
      for:
        - name
        - author
  review:
    status: model-labelled
