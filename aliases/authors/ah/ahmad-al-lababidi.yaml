id: ahmad-al-lababidi
name:
  ar: أحمد اللبابيدي
  en: Ahmad al-Lababidi
died: 1318
prominence: 1
aliases:
  full:
    - أحمد بن مصطفى
  nisba:
    - الدمشقي
ids:
  shamela: 1778
  openiti: 1318AhmadDimashqi
sources:
  - work: zirikli
    at: اللبابيدي = أحمد بن مصطفى
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
