id: muhammad-ibn-ahmad-al-wasiti
name:
  ar: محمد بن أحمد الواسطي
  en: Muhammad ibn Ahmad al-Wasiti
died: after 411
prominence: 1
regions:
  - palestine
aliases:
  kunya:
    - أبو بكر
  nisba:
    - الواسطي
ids:
  shamela: 3097
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
