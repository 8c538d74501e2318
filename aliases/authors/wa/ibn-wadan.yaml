id: ibn-wadan
name:
  ar: ابن ودعان
  en: Ibn Wad'an
born: 401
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
  - work: kahhala
    at: 11/26
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/78
    for:
      - name
      - died
  - work: zirikli
    at: ابن ودعان
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-vedan
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
