id: muhammad-ibn-abd-al-qadir-al-jazairi
name:
  ar: محمد بن عبد القادر الجزائري
  en: Muhammad ibn Abd al-Qadir al-Jaza'iri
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
