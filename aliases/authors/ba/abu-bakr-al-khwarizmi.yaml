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
  - work: kahhala
    at: 10/119
    for:
      - name
      - born
      - died
  - work: zirikli
    at: أبو بكر الخوارزمي
    for:
      - name
      - born
      - died
  - work: tdv
    at: harizmi-ebu-bekir
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
