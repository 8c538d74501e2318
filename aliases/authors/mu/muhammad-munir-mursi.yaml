id: muhammad-munir-mursi
name:
  ar: محمد منير مرسي
  en: Muhammad Munir Mursi
prominence: 1
ids:
  shamela: 1500
review:
  status: model-labelled
