id: abu-mushir-al-ghassani
name:
  ar: أبو مسهر الغساني
  en: Abu Mushir al-Ghassani
born: 140
died: 218
prominence: 2
regions:
  - syria
aliases:
  full:
    - عبد الأعلى بن مسهر بن عبد الأعلى
  kunya:
    - أبو مسهر
  nisba:
    - الغساني
    - الدمشقي
ids:
  shamela: 404
  openiti: 0218CabdAclaGhassani
  tdv: ebu-mushir
sources:
  - work: zirikli
    at: أبو مسهر
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "3738"
    for:
      - name
      - died
  - work: tdv
    at: ebu-mushir
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
