id: qudama-ibn-jafar
name:
  ar: قدامة بن جعفر
  en: Qudama ibn Ja'far
  translit: Qudāmah ibn Jaʻfar
born: about 260
died: 337
prominence: 3
fields:
  - litterateur
  - rhetorician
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
  - work: kahhala
    at: 8/128
    for:
      - name
      - died
  - work: hadiyya
    at: 1/835
    for:
      - name
    says:
      died: 310
  - work: zirikli
    at: قدامة بن جعفر
    for:
      - name
      - died
  - work: tdv
    at: kudame-b-cafer
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
