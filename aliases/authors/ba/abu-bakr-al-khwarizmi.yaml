id: abu-bakr-al-khwarizmi
name:
  ar: أبو بكر الخوارزمي
  en: Abu Bakr al-Khwarizmi
born: 323
died: 383
prominence: 2
regions:
  - khurasan
aliases:
  full:
    - محمد بن العباس
  kunya:
    - أبو بكر
  nisba:
    - الخوارزمي
ids:
  shamela: 1793
  openiti: 0383IbnCabbasKhwarizmi
  tdv: harizmi-ebu-bekir
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
