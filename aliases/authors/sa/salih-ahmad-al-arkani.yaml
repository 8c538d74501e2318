id: salih-ahmad-al-arkani
name:
  ar: صالح أحمد الأركاني
  en: Salih Ahmad al-Arkani
died: 1418
prominence: 1
aliases:
  nisba:
    - الأركاني
    - المكي
ids:
  shamela: 318
  openiti: 1418SalihAhmadArkani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
