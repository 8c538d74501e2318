id: qudama-ibn-jafar
name:
  ar: قدامة بن جعفر
  en: Qudama ibn Ja'far
died: 337
prominence: 3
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
review:
  status: model-labelled
