- id: al-maqalat-li-abi-isa-al-warraq
  name:
    ar: المقالات لأبي عيسى الوراق
    en: al-Maqalat li-Abi Isa al-Warraq
    translit: al-Maqālāt li-Abī ʻĪsá al-Warrāq
  genres:
    - sects
  prominence: 2
  sources:
    - work: tdv
      at: verrak-ebu-isa
      for:
        - name
        - author
  review:
    status: model-labelled
