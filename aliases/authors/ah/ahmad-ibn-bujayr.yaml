id: ahmad-ibn-bujayr
name:
  ar: أحمد بن بجير
  en: Ahmad ibn Bujayr
died: 322
prominence: 1
aliases:
  full:
    - أحمد بن عبد الله بن نصر بن بجير
  kunya:
    - أبو العباس
  nisba:
    - الذهلي
ids:
  shamela: 1913
  openiti: 0322IbnCabdAllahDhuhali
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
