id: al-batirqani
name:
  ar: الباطرقاني
  en: al-Batirqani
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
