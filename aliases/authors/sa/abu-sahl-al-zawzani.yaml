id: abu-sahl-al-zawzani
name:
  ar: أبو سهل الزوزني
  en: Abu Sahl al-Zawzani
died: about 445
prominence: 1
aliases:
  full:
    - محمد بن الحسن
  kunya:
    - أبو سهل
  nisba:
    - الزوزني
ids:
  shamela: 2391
  openiti: 0445IbnHasanZuzani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
