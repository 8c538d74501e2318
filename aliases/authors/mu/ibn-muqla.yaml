id: ibn-muqla
name:
  ar: ابن مقلة
  en: Ibn Muqla
  translit: Ibn Muqlah
born: 272
died: 328
prominence: 3
fields:
  - statesman
  - litterateur
regions:
  - iraq
aliases:
  full:
    - محمد بن علي
  kunya:
    - أبو علي
  nisba:
    - البغدادي
ids:
  tdv: ibn-mukle
sources:
  - work: kahhala
    at: 10/319
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-mukle
    for:
      - name
      - died
review:
  status: model-labelled
