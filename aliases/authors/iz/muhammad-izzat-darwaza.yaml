id: muhammad-izzat-darwaza
name:
  ar: محمد عزة دروزة
  en: Muhammad Izza Darwaza
died: 1404
prominence: 2
aliases:
  known-as:
    - دروزة
ids:
  shamela: 1327
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
