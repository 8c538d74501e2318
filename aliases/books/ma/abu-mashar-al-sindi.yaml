- id: al-maghazi-li-abi-mashar-al-sindi
  name:
    ar: المغازي لأبي معشر السندي
    en: al-Maghazi li-Abi Ma'shar al-Sindi
    translit: al-Maghāzī li-Abī Maʻshar al-Sindī
  genres:
    - sira
  prominence: 2
  sources:
    - work: tdv
      at: ebu-maser-es-sindi
      for:
        - name
        - author
  review:
    status: model-labelled
