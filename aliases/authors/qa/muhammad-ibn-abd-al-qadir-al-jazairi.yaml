id: muhammad-ibn-abd-al-qadir-al-jazairi
name:
  ar: محمد بن عبد القادر الجزائري
  en: Muhammad ibn Abd al-Qadir al-Jaza'iri
born: 1256
died: 1331
prominence: 1
aliases:
  full:
    - محمد بن عبد القادر بن محيي الدين
  nisba:
    - الحسني
ids:
  shamela: 1065
  openiti: 1331IbnAmirCabdQadirJazairi
sources:
  - work: kahhala
    at: 10/184
    for:
      - name
      - died
  - work: zirikli
    at: الجزائري
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
