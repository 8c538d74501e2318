id: hasan-ibn-muhammad-al-waili
name:
  ar: حسن بن محمد الوائلي
  en: Hasan ibn Muhammad al-Wa'ili
prominence: 1
aliases:
  nisba:
    - الوائلي
ids:
  shamela: 2744
review:
  status: model-labelled
