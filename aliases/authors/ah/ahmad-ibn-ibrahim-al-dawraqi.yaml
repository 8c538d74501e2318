id: ahmad-ibn-ibrahim-al-dawraqi
name:
  ar: أحمد بن إبراهيم الدورقي
  en: Ahmad ibn Ibrahim al-Dawraqi
died: 246
prominence: 1
regions:
  - iraq
aliases:
  full:
    - أحمد بن إبراهيم بن كثير بن زيد
  kunya:
    - أبو عبد الله
  nisba:
    - الدورقي
    - العبدي
ids:
  shamela: 396
  openiti: 0246AhmadDawraqi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
