id: abu-al-fadl-ibn-al-mahdi
name:
  ar: أبو الفضل بن المهدي
  en: Abu al-Fadl ibn al-Mahdi
died: 444
prominence: 1
aliases:
  full:
    - محمد بن عبد العزيز بن العباس
  kunya:
    - أبو الفضل
  nisba:
    - الهاشمي
ids:
  shamela: 2202
  openiti: 0444AbuFadlIbnMahdi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
