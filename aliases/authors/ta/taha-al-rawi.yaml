id: taha-al-rawi
name:
  ar: طه الراوي
  en: Taha al-Rawi
  translit: Ṭāhā al-Rāwī
died: 1365
prominence: 2
fields:
  - philologist
regions:
  - iraq
aliases:
  full:
    - طه بن صالح
ids:
  openiti: 1365TahaRawi
sources:
  - work: kahhala
    at: 5/43
    for:
      - name
      - died
  - work: openiti
    at: 1365TahaRawi
    for:
      - name
      - died
review:
  status: model-labelled
