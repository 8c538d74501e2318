id: hamdi-kawkab
name:
  ar: حمدي كوكب
  en: Hamdi Kawkab
prominence: 1
ids:
  shamela: 2477
review:
  status: model-labelled
