id: muhammad-mahmud-bakkar
name:
  ar: محمد محمود بكار
  en: Muhammad Mahmud Bakkar
prominence: 1
ids:
  shamela: 1570
review:
  status: model-labelled
