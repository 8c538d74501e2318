id: zaynab-fawwaz
name:
  ar: زينب فواز
  en: Zaynab Fawwaz
died: 1332
prominence: 2
regions:
  - egypt
aliases:
  full:
    - زينب بنت علي بن حسين
  nisba:
    - العاملي
ids:
  shamela: 1249
  openiti: 1332ZaynabFawwaz
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
