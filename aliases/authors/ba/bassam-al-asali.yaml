id: bassam-al-asali
name:
  ar: بسام العسلي
  en: Bassam al-Asali
died: 1439
prominence: 1
ids:
  shamela: 2741
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
