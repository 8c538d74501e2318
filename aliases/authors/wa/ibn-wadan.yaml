id: ibn-wadan
name:
  ar: ابن ودعان
  en: Ibn Wad'an
died: 494
prominence: 1
regions:
  - jazira
aliases:
  full:
    - محمد بن علي بن عبيد الله بن أحمد بن صالح بن سليمان بن ودعان
  kunya:
    - أبو نصر
  nisba:
    - الموصلي
ids:
  shamela: 2199
  openiti: 0494AbuNasrIbnWadcan
  tdv: ibn-vedan
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
