id: nawawi-al-bantani
name:
  ar: نووي البنتني
  en: Nawawi al-Bantani
died: 1314 or 1316
prominence: 3
aliases:
  known-as:
    - نووي الجاوي
    - محمد نووي الجاوي
  full:
    - محمد نووي بن عمر
    - محمد بن عمر نووي
  kunya:
    - أبو عبد المعطي
  nisba:
    - البنتني
    - الجاوي
    - التناري
    - الشافعي
  regional:
    - Nawawi Banten
ids:
  shamela: 1326
  openiti: 1316IbnCumarBantaniJawi
review:
  status: model-labelled
