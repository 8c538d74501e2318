id: abu-mushir-al-ghassani
name:
  ar: أبو مسهر الغساني
  en: Abu Mushir al-Ghassani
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
