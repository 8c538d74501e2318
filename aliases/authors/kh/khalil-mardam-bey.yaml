id: khalil-mardam-bey
name:
  ar: خليل مردم بك
  en: Khalil Mardam Bey
died: 1379
prominence: 2
regions:
  - syria
aliases:
  known-as:
    - خليل مردم
  regional:
    - Khalil Mardam Bey
ids:
  shamela: 2351
  openiti: 1379KhalilMardamBak
  wikidata: Q668603
  viaf: "76430365"
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
