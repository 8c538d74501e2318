id: muhammad-ibn-al-mubarak-al-jazairi
name:
  ar: محمد بن المبارك الجزائري
  en: Muhammad ibn al-Mubarak al-Jaza'iri
born: 1263
died: 1330
prominence: 1
aliases:
  nisba:
    - الحسني
    - الدمشقي
ids:
  shamela: 2425
  openiti: 1330IbnMuhammadJazairiDimashqi
sources:
  - work: kahhala
    at: 11/263
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
