id: wasi-allah-abbas
name:
  ar: وصي الله عباس
  en: Wasi Allah Abbas
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - وصي الله بن محمد عباس
ids:
  shamela: 1574
review:
  status: model-labelled
