id: salih-al-sadlan
name:
  ar: صالح السدلان
  en: Salih al-Sadlan
died: 1439
prominence: 2
regions:
  - najd
aliases:
  full:
    - صالح بن غانم
ids:
  shamela: 612
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
