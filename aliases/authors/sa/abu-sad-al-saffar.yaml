id: abu-sad-al-saffar
name:
  ar: أبو سعد الصفار
  en: Abu Sa'd al-Saffar
died: 600
prominence: 1
school: shafii
regions:
  - khurasan
aliases:
  full:
    - عبد الله بن عمر بن أحمد بن منصور
  kunya:
    - أبو سعد
  nisba:
    - النيسابوري
    - الصفار
ids:
  shamela: 1961
  openiti: 0600IbnCumarShaficiNaysaburi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
