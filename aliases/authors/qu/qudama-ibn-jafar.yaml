id: qudama-ibn-jafar
name:
  ar: قدامة بن جعفر
  en: Qudama ibn Ja'far
  translit: Qudāmah ibn Jaʻfar
born: about 260
died: 337
prominence: 3
regions:
  - iraq
aliases:
  full:
    - قدامة بن جعفر بن قدامة بن زياد
  kunya:
    - أبو الفرج
  nisba:
    - البغدادي
    - الكاتب
ids:
  shamela: 843
  openiti: 0337QudamaIbnJacfar
  wikidata: Q1046622
  tdv: kudame-b-cafer
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
