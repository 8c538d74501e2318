id: dubyan-al-dubyan
name:
  ar: دبيان الدبيان
  en: Dubyan al-Dubyan
prominence: 2
aliases:
  full:
    - دبيان بن محمد
  kunya:
    - أبو عمر
ids:
  shamela: 2576
review:
  status: model-labelled
