id: muhammad-ibn-al-munawwar
name:
  ar: محمد بن المنور
  en: Muhammad ibn al-Munawwar
prominence: 2
regions:
  - khurasan
review:
  status: model-labelled
