id: khalil-mardam-bey
name:
  ar: خليل مردم بك
  en: Khalil Mardam Bey
born: 1313
died: 1379
prominence: 2
regions:
  - syria
aliases:
  known-as:
    - خليل مردم
  full:
    - خليل بن أحمد مختار
  regional:
    - Khalil Mardam Bey
ids:
  shamela: 2351
  openiti: 1379KhalilMardamBak
  wikidata: Q668603
  viaf: "76430365"
  tdv: halil-merdem-bek
sources:
  - work: kahhala
    at: 13/384
    for:
      - aliases
      - born
      - died
  - work: tdv
    at: halil-merdem-bek
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
