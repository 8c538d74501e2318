id: yusuf-ibn-al-qasim-al-mayanaji
name:
  ar: يوسف بن القاسم الميانجي
  en: Yusuf ibn al-Qasim al-Mayanaji
died: 375
prominence: 1
aliases:
  full:
    - يوسف بن القاسم بن يوسف بن فارس بن سوار
  kunya:
    - أبو بكر
  nisba:
    - الميانجي
ids:
  shamela: 2228
  openiti: 0375IbnQasimMiyaniji
sources:
  - work: kahhala
    at: 13/323
    for:
      - name
      - died
  - work: hadiyya
    at: 2/549
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
