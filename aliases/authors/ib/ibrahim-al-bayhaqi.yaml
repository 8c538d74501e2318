id: ibrahim-al-bayhaqi
name:
  ar: إبراهيم البيهقي
  en: Ibrahim al-Bayhaqi
died: about 320
prominence: 1
aliases:
  full:
    - إبراهيم بن محمد
  nisba:
    - البيهقي
ids:
  shamela: 805
  openiti: 0320IbnMuhammadBayhaqi
sources:
  - work: kahhala
    at: 1/89
    for:
      - name
    says:
      died: alive before 320
  - work: shamela
    for:
      - died
review:
  status: model-labelled
