id: abu-hatim-al-razi-al-ismaili
name:
  ar: أبو حاتم الرازي الإسماعيلي
  en: Abu Hatim al-Razi al-Isma'ili
died: 322
prominence: 2
aliases:
  full:
    - أحمد بن حمدان
  kunya:
    - أبو حاتم
  nisba:
    - الرازي
    - الإسماعيلي
ids:
  lc: n81032642
  tdv: ebu-hatim-er-razi-ahmed-b-hamdan
sources:
  - work: kahhala
    at: 1/211
    for:
      - died
  - work: tdv
    at: ebu-hatim-er-razi-ahmed-b-hamdan
    for:
      - died
review:
  status: model-labelled
