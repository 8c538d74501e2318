id: abu-ali-ibn-al-sawwaf
name:
  ar: أبو علي ابن الصواف
  en: Abu Ali Ibn al-Sawwaf
died: 359
prominence: 1
regions:
  - iraq
aliases:
  known-as:
    - أبو علي الصواف
    - ابن الصواف
  full:
    - محمد بن أحمد بن الحسن بن إسحاق
  kunya:
    - أبو علي
  nisba:
    - البغدادي
ids:
  shamela: 544
  openiti: 0359AbuCaliSawwaf
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
