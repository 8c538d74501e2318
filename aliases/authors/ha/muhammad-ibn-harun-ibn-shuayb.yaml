id: muhammad-ibn-harun-ibn-shuayb
name:
  ar: محمد بن هارون بن شعيب
  en: Muhammad ibn Harun ibn Shu'ayb
born: 266
died: 353
prominence: 1
aliases:
  kunya:
    - أبو علي
  nisba:
    - الأنصاري
    - الدمشقي
ids:
  shamela: 1844
  openiti: 0353IbnHarunDimashqi
sources:
  - work: kahhala
    at: 12/85
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
