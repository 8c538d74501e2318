id: muhammad-abd-allah-diraz
name:
  ar: محمد عبد الله دراز
  en: Muhammad Abd Allah Diraz
died: 1377
prominence: 3
aliases:
  known-as:
    - عبد الله دراز
    - Muhammad Abdullah Draz
  full:
    - محمد بن عبد الله دراز
ids:
  shamela: 1119
review:
  status: model-labelled
