id: atiq-al-biladi
name:
  ar: عاتق البلادي
  en: Atiq al-Biladi
died: 1431
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - عاتق بن غيث
  nisba:
    - البلادي
ids:
  shamela: 783
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
