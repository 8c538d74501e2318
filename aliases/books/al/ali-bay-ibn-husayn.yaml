- id: manahij-al-tarif-bi-usul-al-taklif
  name:
    ar: مناهج التعريف بأصول التكليف
    en: Manahij al-Ta'rif bi-Usul al-Taklif
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/79
      for:
        - name
        - author
    - work: idah
      at: 2/586
      for:
        - author
  review:
    status: model-labelled
