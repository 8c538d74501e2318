id: al-batirqani
name:
  ar: الباطرقاني
  en: al-Batirqani
born: 372
died: 460
prominence: 1
regions:
  - iran
aliases:
  full:
    - أحمد بن الفضل بن محمد
  kunya:
    - أبو بكر
  nisba:
    - الأصبهاني
ids:
  shamela: 2204
  openiti: 0460IbnFadlIsbahani
  tdv: batirkani
sources:
  - work: kahhala
    at: 2/45
    for:
      - name
      - born
      - died
  - work: tdv
    at: batirkani
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
