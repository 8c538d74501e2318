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
  - work: kahhala
    at: 2/150
    for:
      - name
      - died
  - work: hadiyya
    at: 1/70
    for:
      - name
      - died
  - work: tdv
    at: herevi-ahmed-b-muhammed
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
