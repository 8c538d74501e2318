id: abu-abd-allah-al-farra
name:
  ar: أبو عبد الله الفراء
  en: Abu Abd Allah al-Farra
died: 431
prominence: 1
regions:
  - egypt
aliases:
  full:
    - محمد بن الفضل بن نظيف
  kunya:
    - أبو عبد الله
  nisba:
    - المصري
ids:
  shamela: 2234
  openiti: 0431IbnFadlMisri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
