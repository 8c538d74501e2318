id: muhammad-adib-al-salih
name:
  ar: محمد أديب الصالح
  en: Muhammad Adib al-Salih
died: 1438
prominence: 2
ids:
  shamela: 2833
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
