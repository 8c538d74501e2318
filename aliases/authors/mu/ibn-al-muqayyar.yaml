id: ibn-al-muqayyar
name:
  ar: ابن المقير
  en: Ibn al-Muqayyar
born: 545
died: 643
prominence: 1
aliases:
  full:
    - علي بن الحسين بن علي بن منصور
  kunya:
    - أبو الحسن
  nisba:
    - النجار
ids:
  shamela: 1147
sources:
  - work: zirikli
    at: ابن المقير
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
