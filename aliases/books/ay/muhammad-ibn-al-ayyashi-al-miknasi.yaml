- id: zahr-al-bustan-muhammad-ibn-al-ayyashi-al-miknasi
  name:
    ar: زهر البستان لمحمد بن العياشي المكناسي
    en: Zahr al-Bustan li-Muhammad ibn al-Ayyashi al-Miknasi
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 11/101
      for:
        - name
        - author
  review:
    status: model-labelled
