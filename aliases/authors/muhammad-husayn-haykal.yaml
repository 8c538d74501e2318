id: muhammad-husayn-haykal
name:
  ar: محمد حسين هيكل
  en: Muhammad Husayn Haykal
died: 1376
prominence: 3
aliases:
  known-as:
    - حسين هيكل
  full:
    - محمد بن حسين بن سالم هيكل
ids:
  shamela: 1371
review:
  status: model-labelled
