id: salih-ibn-muhammad-al-luhaydan
name:
  ar: صالح بن محمد اللحيدان
  en: Salih ibn Muhammad al-Luhaydan
died: 1443
prominence: 2
regions:
  - najd
aliases:
  known-as:
    - صالح اللحيدان
ids:
  shamela: 1042
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
