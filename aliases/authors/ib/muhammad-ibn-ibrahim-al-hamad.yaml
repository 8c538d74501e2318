id: muhammad-ibn-ibrahim-al-hamad
name:
  ar: محمد بن إبراهيم الحمد
  en: Muhammad ibn Ibrahim al-Hamad
prominence: 2
regions:
  - najd
ids:
  shamela: 182
review:
  status: model-labelled
