- id: al-maghazi-li-ibn-aidh-al-dimashqi
  name:
    ar: المغازي لابن عائذ الدمشقي
    en: al-Maghazi li-Ibn A'idh al-Dimashqi
    translit: al-Maghāzī li-Ibn ʻĀʼidh al-Dimashqī
  genres:
    - sira
  prominence: 2
  sources:
    - work: tdv
      at: ibn-aiz
      for:
        - name
        - author
  review:
    status: model-labelled
