id: ali-ibn-said-al-rajraji
name:
  ar: علي بن سعيد الرجراجي
  en: Ali ibn Sa'id al-Rajraji
died: after 633
prominence: 1
school: maliki
regions:
  - morocco
aliases:
  full:
    - علي بن سعيد
  kunya:
    - أبو الحسن
  nisba:
    - الرجراجي
ids:
  shamela: 2632
  openiti: 0633IbnSacidRajraji
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
