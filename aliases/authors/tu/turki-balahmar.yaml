id: turki-balahmar
name:
  ar: تركي بلحمر
  en: Turki Balahmar
prominence: 1
ids:
  shamela: 2954
review:
  status: model-labelled
