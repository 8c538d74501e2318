id: muhammad-ibn-ibrahim-al-tuwayjiri
name:
  ar: محمد بن إبراهيم التويجري
  en: Muhammad ibn Ibrahim al-Tuwayjiri
prominence: 2
regions:
  - najd
aliases:
  nisba:
    - التويجري
ids:
  shamela: 2321
review:
  status: model-labelled
