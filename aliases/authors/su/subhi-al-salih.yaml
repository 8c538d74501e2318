id: subhi-al-salih
name:
  ar: صبحي الصالح
  en: Subhi al-Salih
died: 1407
prominence: 2
aliases:
  full:
    - صبحي بن إبراهيم
ids:
  shamela: 1263
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
