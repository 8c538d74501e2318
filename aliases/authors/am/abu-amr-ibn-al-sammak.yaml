id: abu-amr-ibn-al-sammak
name:
  ar: أبو عمرو ابن السماك
  en: Abu Amr Ibn al-Sammak
died: 344
prominence: 1
regions:
  - iraq
aliases:
  full:
    - عثمان بن أحمد
  kunya:
    - أبو عمرو
  nisba:
    - الدقاق
    - البغدادي
ids:
  shamela: 1907
  openiti: 0344IbnSammak
  tdv: ibnus-semmak-ebu-amr
sources:
  - work: tdv
    at: ibnus-semmak-ebu-amr
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
