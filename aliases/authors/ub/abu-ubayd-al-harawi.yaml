id: abu-ubayd-al-harawi
name:
  ar: أبو عبيد الهروي
  en: Abu Ubayd al-Harawi
died: 401
prominence: 2
aliases:
  full:
    - أحمد بن محمد
  kunya:
    - أبو عبيد
  nisba:
    - الهروي
  epithet:
    - صاحب الغريبين
ids:
  shamela: 2866
  openiti: 0401AbuCubaydHarawi
  wikidata: Q25452745
  tdv: herevi-ahmed-b-muhammed
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
