id: richard-bulliet
name:
  ar: رجارد بليت
  en: Richard Bulliet
prominence: 1
regions:
  - americas
aliases:
  known-as:
    - ريتشارد بوليت
ids:
  shamela: 2251
review:
  status: model-labelled
