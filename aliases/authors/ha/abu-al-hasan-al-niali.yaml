id: abu-al-hasan-al-niali
name:
  ar: أبو الحسن النعالي
  en: Abu al-Hasan al-Ni'ali
died: 413
prominence: 1
aliases:
  full:
    - محمد بن طلحة بن محمد بن عثمان
  kunya:
    - أبو الحسن
  nisba:
    - النعالي
ids:
  shamela: 2231
  openiti: 0413IbnTalhaNaccali
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
