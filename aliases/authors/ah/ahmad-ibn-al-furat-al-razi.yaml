id: ahmad-ibn-al-furat-al-razi
name:
  ar: أحمد بن الفرات الرازي
  en: Ahmad ibn al-Furat al-Razi
died: 258
prominence: 2
regions:
  - iran
aliases:
  known-as:
    - أبو مسعود الرازي
  full:
    - أحمد بن الفرات بن خالد
  kunya:
    - أبو مسعود
  nisba:
    - الضبي
    - الرازي
ids:
  shamela: 1856
  openiti: 0258AhmadIbnFurat
  tdv: ibnul-furat-ahmed
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
