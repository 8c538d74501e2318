id: salih-al-mansur
name:
  ar: صالح آل منصور
  en: Salih Al Mansur
died: 1429
prominence: 1
ids:
  shamela: 2318
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
