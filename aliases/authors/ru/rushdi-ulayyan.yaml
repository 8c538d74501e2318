id: rushdi-ulayyan
name:
  ar: رشدي عليان
  en: Rushdi Ulayyan
prominence: 1
ids:
  shamela: 2135
review:
  status: model-labelled
