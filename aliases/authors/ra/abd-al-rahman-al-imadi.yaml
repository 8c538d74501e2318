id: abd-al-rahman-al-imadi
name:
  ar: عبد الرحمن العمادي
  en: Abd al-Rahman al-Imadi
died: 1051
prominence: 1
school: hanafi
aliases:
  nisba:
    - العمادي
    - الدمشقي
ids:
  shamela: 1663
  openiti: 1051Cimadi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
