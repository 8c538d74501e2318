id: abu-aruba-al-harrani
name:
  ar: أبو عروبة الحراني
  en: Abu Aruba al-Harrani
died: 318
prominence: 2
regions:
  - jazira
aliases:
  full:
    - الحسين بن محمد بن مودود
  kunya:
    - أبو عروبة
  nisba:
    - الحراني
    - السلمي
    - الجزري
ids:
  shamela: 399
  openiti: 0318AbuCarubaHarrani
  tdv: ebu-arube
sources:
  - work: kahhala
    at: 4/60
    for:
      - died
  - work: hadiyya
    at: 1/305
    for:
      - name
      - died
  - work: zirikli
    at: أبو عروبة
    for:
      - name
      - died
  - work: tdv
    at: ebu-arube
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
