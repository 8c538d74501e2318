id: abu-al-hasan-al-ghassani
name:
  ar: أبو الحسن الغساني
  en: Abu al-Hasan al-Ghassani
died: 315
prominence: 1
aliases:
  full:
    - محمد بن الفيض بن محمد بن الفياض
  kunya:
    - أبو الحسن
  nisba:
    - الغساني
ids:
  shamela: 1617
  openiti: 0315IbnFaydGhassani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
