id: muhammad-abbas-al-baz
name:
  ar: محمد عباس الباز
  en: Muhammad Abbas al-Baz
prominence: 1
ids:
  shamela: 2499
review:
  status: model-labelled
