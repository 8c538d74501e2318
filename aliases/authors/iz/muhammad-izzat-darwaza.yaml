id: muhammad-izzat-darwaza
name:
  ar: محمد عزة دروزة
  en: Muhammad Izza Darwaza
born: 1305
died: 1404
prominence: 2
aliases:
  known-as:
    - دروزة
ids:
  shamela: 1327
  tdv: derveze-muhammed-izzet
sources:
  - work: takmila
    at: "523"
    for:
      - name
      - born
      - died
  - work: tdv
    at: derveze-muhammed-izzet
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
